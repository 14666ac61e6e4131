#pragma once

#include "dialogs.h"
#include "gamepads.h"
#include "key_bindings.h"
#include "profile.h"
#include "screens.h"
#include "sound.h"
#include "theme.h"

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

/// Connects the menus, the devices, the screens and the dialogs with each other.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(GameModel& model, GameKeeper& keeper, Profile& profile);
    ~MainWindow() override;

    Screens& screens() const { return *m_screens; }
    /// Sound and gamepads. Their libraries would hold up the first frame, so call it after that.
    void startDevices();
    /// Returns when all is on the disk.
    void saveEverything();

signals:
    void firstFrameShown();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void connectMenu();
    void connectInput();
    void followState();
    void run(Command command);

    GameModel& m_model;
    Profile& m_profile;
    Theme* m_theme;
    MainMenu* m_menu;
    Screens* m_screens;
    EditMenu* m_editMenu;
    Dialogs* m_dialogs;
    Sound m_sound;
    Gamepads m_gamepads;
    bool m_hasShownFrame = false;
};

} // namespace stackwell
