#pragma once

#include <QDialog>

namespace stackwell {

class Preferences;

/// Chooses the rival and the length of a match. The choices are preferences, and so are remembered.
class VersusDialog : public QDialog {
    Q_OBJECT

public:
    explicit VersusDialog(Preferences& preferences, QWidget* parent = nullptr);

private:
    QWidget* createLevels();
    QWidget* createExternal();
    QWidget* createTwoPlayers();

    Preferences& m_preferences;
};

} // namespace stackwell
