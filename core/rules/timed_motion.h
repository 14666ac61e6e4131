#pragma once

#include "lock_timer.h"
#include "metronome.h"
#include "motion_context.h"

namespace stackwell {

/// Moves the piece in exact time, by the player's handling: Classic and Modern rules.
class TimedMotion {
public:
    /// For a game that is in play, and needs no first piece.
    static TimedMotion alreadyStarted();

    Deadline nextDeadline(const Playfield& field) const;

    /// Does what is due at this instant: repeat, fall, lock.
    void step(const MotionContext& context);
    void press(const MotionContext& context, Action action);
    void release(const MotionContext& context, Action action);
    void followEdit(const MotionContext& context);

    bool operator==(const TimedMotion&) const = default;

private:
    struct AutoShift {
        Direction direction;
        Time chargedAt;
        Metronome repeat;

        bool operator==(const AutoShift&) const = default;
    };

    void enterFirstPiece(const MotionContext& context);
    void enterNextPiece(const MotionContext& context);
    void restartTimers(const MotionContext& context);
    void startAutoShift(const MotionContext& context, Direction direction);
    void startSoftDrop(const MotionContext& context);
    /// Under a lock delay, soft drop takes the place of gravity.
    bool feelsGravity(const Playfield& field) const { return field.hasGravity() && !(m_softDrop && m_lockTimer); }

    bool shift(const MotionContext& context, Direction direction);
    void turn(const MotionContext& context, Turn turn);
    bool lower(const MotionContext& context, Move cause);
    void hold(const MotionContext& context);
    void afterReset(const MotionContext& context);
    void followPiece(const MotionContext& context);
    void lockIfDue(const MotionContext& context);
    void lockByItself(const MotionContext& context);

    void slideToWall(const MotionContext& context);
    bool sinkToFloor(const MotionContext& context);
    void finishInstant(const MotionContext& context);

    bool m_started = false;
    std::optional<AutoShift> m_autoShift;
    std::optional<Metronome> m_softDrop;
    Metronome m_gravity;
    std::optional<LockTimer> m_lockTimer; ///< Set only under rules with a lock delay.
    Time m_hardDropAllowedAt{};
};

} // namespace stackwell
