#pragma once

#include "preferences.h"
#include "style_library.h"

#include <QWidget>

namespace stackwell {

/// The preferences page for colours, cell styles and motion, with a preview.
class LookPage : public QWidget {
    Q_OBJECT

public:
    LookPage(Preferences& preferences, const StyleLibrary& styles, QWidget* parent = nullptr);

private:
    static QWidget* createStyles(Preferences& preferences, const StyleLibrary& styles);
};

} // namespace stackwell
