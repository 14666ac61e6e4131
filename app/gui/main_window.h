#pragma once

#include "profile.h"

#include <QMainWindow>

class QCloseEvent;
class QDialog;
class QEvent;

namespace stackwell {

class GameKeeper;
class GameModel;
class HomeScreen;
class MainMenu;
class PlayScreen;
class Stage;

/// Connects the menus, the screens and the dialogs with the game.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(GameModel& model, GameKeeper& keeper, Profile& profile);

    void startGame(const Setup& setup);
    /// Returns when all is on the disk.
    void saveEverything();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void connectMenu();
    void connectScreens();
    void followState();
    void showHome();
    void continueGame(GameId id);
    void newGame();
    void restart();
    void togglePause();
    void showDialog(QDialog* dialog);
    void showScores();
    void showCustomGame(const QString& name);

    GameModel& m_model;
    GameKeeper& m_keeper;
    Profile& m_profile;
    MainMenu* m_menu;
    Stage* m_stage;
    HomeScreen* m_home;
    PlayScreen* m_play;
};

} // namespace stackwell
