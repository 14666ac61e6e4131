#pragma once

#include "lock_timer.h"
#include "metronome.h"
#include "moment.h"

namespace stackwell {

/// Moves the piece in exact time, by the player's handling: Classic and Modern rules.
class TimedMotion {
public:
    Deadline nextDeadline(const Playfield& field) const;

    /// Does what is due at this instant: repeat, fall, lock.
    void step(const Moment& moment);
    void press(const Moment& moment, Action action);
    void release(const Moment& moment, Action action);
    void followEdit(const Moment& moment);

    bool operator==(const TimedMotion&) const = default;

private:
    struct AutoShift {
        Direction direction;
        Time chargedAt;
        Metronome repeat;

        bool operator==(const AutoShift&) const = default;
    };

    void enterFirstPiece(const Moment& moment);
    void enterNextPiece(const Moment& moment);
    void restartTimers(const Moment& moment);
    void startAutoShift(const Moment& moment, Direction direction);
    void startSoftDrop(const Moment& moment);
    /// Under a lock delay, soft drop takes the place of gravity.
    bool feelsGravity(const Playfield& field) const { return field.hasGravity() && !(m_softDrop && m_lockTimer); }

    bool shift(const Moment& moment, Direction direction);
    void turn(const Moment& moment, Turn turn);
    bool lower(const Moment& moment, Move cause);
    void hold(const Moment& moment);
    void afterReset(const Moment& moment);
    void followPiece(const Moment& moment);
    void lockIfDue(const Moment& moment);
    void lockByItself(const Moment& moment);

    void slideToWall(const Moment& moment);
    bool sinkToFloor(const Moment& moment);
    void finishInstant(const Moment& moment);

    bool m_started = false;
    std::optional<AutoShift> m_autoShift;
    std::optional<Metronome> m_softDrop;
    Metronome m_gravity;
    std::optional<LockTimer> m_lockTimer; ///< Only under rules with a lock delay.
    Time m_hardDropAllowedAt{};
};

} // namespace stackwell
