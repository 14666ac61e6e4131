#pragma once

#include "backdrop.h"
#include "command_set.h"
#include "game_feed.h"

#include <QWidget>

namespace stackwell {

class Navigator;
struct Profile;

/// Shows one activity in the window, for as long as that lasts. It says which commands it answers, and the menus
/// follow.
///
/// A screen has a public alias `ShownActivity` for its kind of activity, and a constructor that takes that activity and
/// the Navigator. The activity begins after the screen has been made, and is left before the screen is destroyed, so
/// the screen must be ready to find it without a game.
class Screen : public QWidget {
    Q_OBJECT

public:
    const CommandSet& commands() const { return m_commands; }
    /// Nothing if the screen keeps the scene that it finds.
    const std::optional<Scene>& scene() const { return m_scene; }
    /// Passes on what the player is in the middle of typing, because the activity is about to be paused or left.
    virtual void finishTyping() {}

signals:
    /// A command may have been enabled, disabled, checked or unchecked.
    void commandsChanged();

protected:
    explicit Screen(Navigator& navigator);

    Navigator& navigator() const { return m_navigator; }
    Profile& profile() const;
    /// While this screen shows, it takes the place of the window's own answer to the command.
    void answer(Command command, const CommandHandler& handler) { m_commands.insert(command, handler); }
    void disable(Command command) { answer(command, {}); }
    void answer(const CommandSet& commands) { m_commands.insert(commands); }

    void setScene(Scene scene, Backdrop::Change change = Backdrop::Change::AtOnce);
    /// Keeps the scene in step with the game's level and progress.
    void followScene(const GameFeed& game);

    /// Esc goes back.
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<Scene> m_scene;
    Navigator& m_navigator;
    CommandSet m_commands;
};

} // namespace stackwell
