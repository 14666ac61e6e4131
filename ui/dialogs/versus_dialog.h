#pragma once

#include <QDialog>

namespace stackwell {

class Preferences;
class Progress;

/// Chooses the rival and the length of a match. The choices are preferences, and so are remembered.
class VersusDialog : public QDialog {
    Q_OBJECT

public:
    VersusDialog(Preferences& preferences, Progress& progress, QWidget* parent = nullptr);

private:
    QWidget* createLevels(Progress& progress);
    QWidget* createExternal();
    QWidget* createTwoPlayers();

    Preferences& m_preferences;
};

} // namespace stackwell
