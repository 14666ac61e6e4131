#pragma once

#include <QWidget>

class QLayout;

namespace stackwell {

class Preferences;

/// The preferences page for how held keys behave, with a well to try the settings in.
class HandlingPage : public QWidget {
    Q_OBJECT

public:
    explicit HandlingPage(Preferences& preferences, QWidget* parent = nullptr);

private:
    QWidget* createPresets();

    Preferences& m_preferences;
};

} // namespace stackwell
