#pragma once

#include "key_bindings.h"
#include "profile.h"
#include "screens.h"

#include <QMainWindow>

class QCloseEvent;
class QDialog;
class QDragEnterEvent;
class QDropEvent;
class QEvent;

namespace stackwell {

class EditMenu;
class GameKeeper;
class GameModel;
class MainMenu;

/// Connects the menus with the screens and the dialogs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(GameModel& model, GameKeeper& keeper, Profile& profile);

    Screens& screens() const { return *m_screens; }
    /// Returns when all is on the disk.
    void saveEverything();

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectMenu();
    void connectScreens();
    void followState();
    void run(Command command);
    void showDialog(QDialog* dialog);
    void showScores();
    void showReplays();
    void showVersus();
    void showReview(const Timeline& timeline);
    void showCustomGame(const QString& name);
    void watch(GameId id);

    GameModel& m_model;
    Profile& m_profile;
    MainMenu* m_menu;
    Screens* m_screens;
    EditMenu* m_editMenu;
};

} // namespace stackwell
