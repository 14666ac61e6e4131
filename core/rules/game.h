#pragma once

#include "arcade_machine.h"
#include "recorded_motion.h"
#include "retro_machine.h"
#include "timed_motion.h"

namespace stackwell {

/// One game, as a value: no clock, no I/O, no floating point. The same set-up and inputs give the same game on every
/// machine, however the caller slices time.
///
/// It begins at kEarliestTime, so that keys can be pressed during a countdown; advancing to 0 brings the first piece.
/// Time never runs backwards, and stops when the game ends.
class Game {
public:
    explicit Game(Setup setup, Handling handling = {});

    const Playfield& field() const { return m_field; }
    const Rulebook& rulebook() const { return m_field.rulebook(); }
    const Setup& setup() const { return rulebook().setup(); }
    const Tally& tally() const { return m_field.tally(); }
    Status status() const { return m_field.status(); }
    bool isOver() const { return status() != Status::Playing; }
    const Handling& handling() const { return m_handling; }
    ActionSet heldActions() const { return m_held; }
    Time time() const { return m_time; }

    /// Returns when the game next does something without a key press. That is always after time().
    Deadline nextDeadline() const;

    /// Does all that is due up to and including `time`.
    Events advanceTo(Time time);

    /// Like advanceTo(), but discards the events, so that skipping hours takes no memory.
    void skipTo(Time time);

    /// Advances to `time`, then applies the key change if accepts() allows it.
    Events apply(Time time, Action action, KeyState state);

    /// Returns false for an action that the rules lack, a press of a key that is down, a release of one that is up, and
    /// for any key once the game is over.
    bool accepts(Action action, KeyState state) const;

    void setHandling(const Handling& handling) { m_handling = handling; }

    /// Applies the edit at time().
    Events edit(const Edit& edit);
    /// Applies the step at time().
    Events follow(const RecordedStep& step);
    Events receive(Attack attack);
    Events win();
    /// Ends the game early, at time().
    Events stop();

    bool operator==(const Game&) const = default;

private:
    using Motion = std::variant<TimedMotion, FrameMotion<RetroMachine>, FrameMotion<ArcadeMachine>, RecordedMotion>;

    static Motion makeMotion(const Rulebook& rulebook);
    MotionContext context() { return {m_field, m_handling, m_held, m_time}; }
    Time timeLimit() const;
    bool stepToward(Time time);

    Playfield m_field;
    Motion m_motion;
    Handling m_handling;
    ActionSet m_held;
    Time m_time = kEarliestTime;
};

} // namespace stackwell
