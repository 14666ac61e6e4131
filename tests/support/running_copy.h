#pragma once

#include "activity.h"
#include "game_model.h"
#include "profile.h"
#include "sandbox.h"

#include <memory>

namespace stackwell {

/// One running copy of the game, without its window, on a clock that the test moves.
struct RunningCopy {
    explicit RunningCopy(const Sandbox& sandbox);
    virtual ~RunningCopy();

    /// Goes to the next activity as the window does, but stays instead of asking if that would lose something.
    virtual bool open(std::unique_ptr<Activity> next);
    virtual Activity& activity() const { return *m_activity; }

    template<typename SomeActivity>
    bool isDoing() const
    {
        return qobject_cast<SomeActivity*>(&activity()) != nullptr;
    }

    template<typename SomeActivity>
    SomeActivity& doing() const
    {
        if (!isDoing<SomeActivity>())
            qFatal("The activity is a %s", activity().metaObject()->className());
        return static_cast<SomeActivity&>(activity());
    }

    void start(const Setup& setup);
    /// In the words of setupFrom().
    void start(const QString& words);
    bool continueGame(GameId id);
    /// Goes to Home.
    bool leave();
    void saveNow();

    /// That of the first well that is being played. On Home and in a replay, one without a game.
    GameModel& model();
    void pass(Duration duration) { clock.pass(duration, model()); }
    void tap(Action action) { model().tap(action); }
    /// Presses the recording's keys at their times.
    void perform(const Recording& recording);

    ManualClock clock;
    Profile profile;
    const ActivityContext context{profile, clock.clock()};

private:
    GameModel m_noGame{clock.clock()};
    std::unique_ptr<Activity> m_activity;
};

} // namespace stackwell
