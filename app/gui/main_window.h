#pragma once

#include "activity.h"
#include "gamepads.h"
#include "navigator.h"
#include "sound.h"

#include <QMainWindow>

#include <memory>

class QCloseEvent;
class QDragEnterEvent;
class QDropEvent;
class QEvent;

namespace stackwell {

class MainMenu;
class Theme;

/// Connects the menus, the devices, the screens and the dialogs with each other.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const ActivityContext& context, std::unique_ptr<Activity> first);
    ~MainWindow() override;

    Navigator& navigator() const { return *m_navigator; }

    /// Sound and gamepads. Their libraries would hold up the first frame, so call it after that.
    void startDevices();
    /// Asks nothing, and returns when all that can be saved is on the disk.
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
    void answerCommands();
    /// For a drop or a paste. The text counts only if there are no files.
    void openGiven(const QStringList& paths, const QString& text);
    void openLater(const QStringList& paths, const QString& text);
    void openFumen(const QString& text);
    void rememberGeometry();

    Preferences& m_preferences;
    Theme* m_theme;
    Navigator* m_navigator;
    MainMenu* m_menu;
    Sound m_sound;
    Gamepads m_gamepads;
    bool m_hasShownFrame = false;
};

} // namespace stackwell
