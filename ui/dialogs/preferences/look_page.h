#pragma once

#include "preferences.h"
#include "style_library.h"

#include <QWidget>

namespace stackwell {

/// Colours, cells and motion, with a well that shows them.
class LookPage : public QWidget {
    Q_OBJECT

public:
    LookPage(Preferences& preferences, const StyleLibrary& styles, QWidget* parent = nullptr);

private:
    static QWidget* createStyles(Preferences& preferences, const StyleLibrary& styles);
};

} // namespace stackwell
