#pragma once

#include "activity.h"
#include "command_set.h"
#include "invite.h"
#include "player_input.h"
#include "replay_file.h"
#include "scene.h"
#include "screen.h"
#include "stage.h"
#include "timeline.h"

#include <QList>

#include <memory>

namespace stackwell {

class Course;

/// Makes the screen for an activity, or gives null if it is of a kind that this screen does not show.
using ScreenMaker = Screen* (*)(Activity&, Navigator&);

template<typename SomeScreen>
Screen* makeScreen(Activity& activity, Navigator& navigator)
{
    auto* shown = qobject_cast<typename SomeScreen::ShownActivity*>(&activity);
    return shown == nullptr ? nullptr : new SomeScreen(*shown, navigator);
}

/// Holds the window's activity with its screen, and those that are being visited on top of it. It takes each command to
/// whoever answers it.
class Navigator : public Stage {
    Q_OBJECT

public:
    struct CommandState {
        bool isOffered = false;
        bool isEnabled = false;
        bool isChecked = false;
    };

    Navigator(ActivityContext context, QList<ScreenMaker> screens);
    ~Navigator() override;

    const ActivityContext& context() const { return m_context; }
    /// The one that shows. There is one from the first open() on.
    Activity& activity() const { return *m_stack.last().activity; }

    /// The only way from one activity to the next. It saves the present one, and if that would lose something it asks
    /// the player first. False if the player stays, or if `next` is null.
    bool open(std::unique_ptr<Activity> next);
    /// Pauses what shows and puts `next` on top of it, until back(). Only for activities that have nothing to save.
    void visit(std::unique_ptr<Activity> next);
    /// Puts `next` in the place of the visit that shows.
    void visitInstead(std::unique_ptr<Activity> next);
    /// Visits a list of games in the place of all other visits, so that the way back from any game leads through it.
    void browse(std::unique_ptr<Activity> list);
    /// Returns from a visit, or else goes to Home.
    void back();
    /// Continues a saved game after a countdown, or says why it cannot.
    void continueGame(GameId id);
    /// Shows the error if that is what it gets.
    void join(const Result<Invite>& invite);
    void review(const Timeline& timeline, WellIndex well = WellIndex::First, std::optional<std::size_t> move = {});
    void learn(std::unique_ptr<Course> course);
    /// These keep the pack among the player's and start it, or say what is wrong with it.
    void openPack(const QString& text, const QString& path = {});
    void openPackFile(const QString& path);
    /// Shows the error if that is what it gets.
    void watch(Result<Timeline> replay);
    /// Reads on another thread, and shows the progress of a long replay. Gives nothing if that is cancelled, or fails
    /// with an error that it shows.
    std::optional<Timeline> readKept(const ReplayLibrary& library, GameId id);
    void watchKept(const ReplayLibrary& library, GameId id);

    /// Whether the player is being asked about leaving. Nothing is opened or visited meanwhile.
    bool isAsking() const { return m_isAsking; }
    /// Saves everything, and asks the player if quitting would lose something.
    bool mayQuit();
    /// Saves what it can without asking, for when the system ends the program.
    void saveNow();
    /// Leaves the last activity. Call it before the window is destroyed.
    void shutDown();
    void pause();

    /// The window's own answer, which counts on every screen that has none.
    void answer(Command command, const CommandHandler& handler) { m_commands.insert(command, handler); }
    CommandState stateOf(Command command) const;
    /// Does nothing if the command is not enabled.
    void run(Command command);

    /// Whichever was last played with, so that a new screen names the right keys from its start.
    InputDevice lastDevice() const { return m_lastDevice; }
    void setLastDevice(InputDevice device) { m_lastDevice = device; }

signals:
    /// Emitted before the new activity begins.
    void activityChanged();
    void commandsChanged();
    void recordSet();
    /// A dialog has closed without starting anything. It may have changed saves or custom games.
    void dialogDismissed();
    // Screens cannot see the dialogs, so they ask for one that needs more than a Command.

    void customGameWanted(const QString& name);

protected:
    bool event(QEvent* event) override;

private:
    struct Shown {
        Activity* activity;
        Screen* screen;
        std::optional<Scene> foundScene; ///< It comes back after a visit, if the screen has none of its own.
    };

    /// Shows `next` on top of the first `kept` of those that are there, and leaves the rest.
    void replaceFrom(qsizetype kept, std::unique_ptr<Activity> next);

    Failure saveActivity(const Activity* next);
    /// Asks the player, if something would be lost.
    bool confirmLeaving(const Failure& loss);
    Screen* screenFor(Activity& activity);
    CommandHandler handlerOf(Command command) const;

    ActivityContext m_context;
    QList<ScreenMaker> m_makers;
    CommandSet m_commands;
    QList<Shown> m_stack; ///< What open() brought, and then the visits.
    InputDevice m_lastDevice = InputDevice::Keyboard;
    bool m_isAsking = false;
};

} // namespace stackwell
