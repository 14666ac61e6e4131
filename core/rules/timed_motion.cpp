#include "timed_motion.h"

#include <algorithm>

namespace stackwell {

Deadline TimedMotion::nextDeadline(const Playfield& field) const
{
    if (!m_started)
        return Time::zero();

    Deadline deadline = m_lockTimer ? m_lockTimer->deadline() : std::nullopt;
    if (m_autoShift && field.canMove(offsetOf(m_autoShift->direction)))
        deadline = earlier(deadline, m_autoShift->repeat.nextBeat());
    const bool airborne = field.canMove(kOneRowDown);
    if (m_softDrop && airborne)
        deadline = earlier(deadline, m_softDrop->nextBeat());
    // Without a lock delay it is the blocked fall that sets the piece, so that beat matters too.
    if ((airborne || !m_lockTimer) && feelsGravity(field))
        deadline = earlier(deadline, m_gravity.nextBeat());
    return deadline;
}

void TimedMotion::step(const Moment& moment)
{
    if (!m_started && moment.now >= Time::zero())
        enterFirstPiece(moment);

    slideToWall(moment);
    if (m_autoShift && m_autoShift->repeat.beats(moment.now))
        shift(moment, m_autoShift->direction);
    sinkToFloor(moment);
    if (m_softDrop && m_softDrop->beats(moment.now))
        lower(moment, Move::SoftDrop);

    if (m_gravity.beats(moment.now) && feelsGravity(moment.field) && !lower(moment, Move::Fall) && !m_lockTimer)
        lockByItself(moment);
    lockIfDue(moment);
    finishInstant(moment);
}

void TimedMotion::press(const Moment& moment, Action action)
{
    if (const std::optional<Direction> direction = directionOf(action)) {
        startAutoShift(moment, *direction);
        shift(moment, *direction);
    } else if (const std::optional<Turn> wanted = turnOf(action)) {
        turn(moment, *wanted);
    } else if (action == Action::SoftDrop) {
        startSoftDrop(moment);
        lower(moment, Move::SoftDrop);
    } else if (action == Action::Hold) {
        hold(moment);
    } else if (action == Action::HardDrop && moment.now >= m_hardDropAllowedAt) {
        moment.field.hardDrop(moment.now);
        enterNextPiece(moment);
    }
    finishInstant(moment);
}

void TimedMotion::release(const Moment& moment, Action action)
{
    if (action == Action::SoftDrop)
        m_softDrop.reset();
    if (m_autoShift && directionOf(action) == m_autoShift->direction) {
        m_autoShift.reset();
        // The other direction takes over with a fresh delay, so that a tap back from the wall is not undone at once.
        const Action opposite = action == Action::Left ? Action::Right : Action::Left;
        if (moment.held.contains(opposite))
            startAutoShift(moment, directionOf(opposite).value());
    }
    finishInstant(moment);
}

void TimedMotion::followEdit(const Moment& moment)
{
    restartTimers(moment);
    finishInstant(moment);
}

void TimedMotion::enterFirstPiece(const Moment& moment)
{
    m_started = true;
    enterNextPiece(moment);
    if (moment.handling.initialHold && moment.held.contains(Action::Hold))
        hold(moment);
    if (const std::optional<Turn> wanted = turnAmong(moment.held); wanted && moment.handling.initialRotation)
        turn(moment, *wanted);
}

void TimedMotion::enterNextPiece(const Moment& moment)
{
    moment.field.enter();
    restartTimers(moment);
}

void TimedMotion::restartTimers(const Moment& moment)
{
    const Rulebook& rulebook = moment.field.rulebook();
    const Duration interval = rulebook.fallInterval(moment.field.tally().level);
    m_gravity = Metronome(moment.now + interval, interval);
    if (m_softDrop)
        startSoftDrop(moment);
    if (m_autoShift && m_autoShift->chargedAt <= moment.now && moment.handling.dcd > Duration::zero())
        m_autoShift->repeat.waitUntil(moment.now + moment.handling.dcd);

    m_lockTimer.reset();
    if (const std::optional<Piece>& piece = moment.field.piece();
        piece && rulebook.rules().lockDelay && moment.field.hasGravity())
        m_lockTimer.emplace(*rulebook.rules().lockDelay, piece->origin.y);
    followPiece(moment);
}

void TimedMotion::startAutoShift(const Moment& moment, Direction direction)
{
    const Handling& handling = moment.handling;
    // With no delay at all, the press itself is the first repeat.
    const Time firstRepeat = moment.now + (handling.das > Duration::zero() ? handling.das : handling.arr);
    m_autoShift = AutoShift{direction, firstRepeat, Metronome(firstRepeat, handling.arr)};
}

void TimedMotion::startSoftDrop(const Moment& moment)
{
    const SoftDropFactor factor = moment.handling.softDropFactor;
    const Duration gravity = moment.field.rulebook().fallInterval(moment.field.tally().level);
    const Duration period = factor == SoftDropFactor::Instant ? 0us : std::max(1us, gravity / static_cast<int>(factor));
    m_softDrop = Metronome(moment.now + period, period);
}

bool TimedMotion::shift(const Moment& moment, Direction direction)
{
    if (!moment.field.shift(direction))
        return false;
    afterReset(moment);
    return true;
}

void TimedMotion::turn(const Moment& moment, Turn turn)
{
    if (moment.field.turn(turn))
        afterReset(moment);
}

bool TimedMotion::lower(const Moment& moment, Move cause)
{
    if (!moment.field.lower(cause))
        return false;
    followPiece(moment);
    lockIfDue(moment);
    return true;
}

void TimedMotion::hold(const Moment& moment)
{
    if (moment.field.hold())
        restartTimers(moment);
}

void TimedMotion::afterReset(const Moment& moment)
{
    if (m_lockTimer)
        m_lockTimer->countReset();
    followPiece(moment);
    lockIfDue(moment);
}

void TimedMotion::followPiece(const Moment& moment)
{
    if (const std::optional<Piece>& piece = moment.field.piece(); piece && m_lockTimer)
        m_lockTimer->follow(moment.now, piece->origin.y, !moment.field.canMove(kOneRowDown));
}

void TimedMotion::lockIfDue(const Moment& moment)
{
    if (m_lockTimer && m_lockTimer->deadline() == moment.now)
        lockByItself(moment);
}

void TimedMotion::lockByItself(const Moment& moment)
{
    moment.field.lock(moment.now);
    m_hardDropAllowedAt = moment.now + moment.handling.dropGuard;
    enterNextPiece(moment);
}

void TimedMotion::slideToWall(const Moment& moment)
{
    while (m_autoShift && m_autoShift->repeat.isContinuousAt(moment.now) && shift(moment, m_autoShift->direction)) {}
}

bool TimedMotion::sinkToFloor(const Moment& moment)
{
    bool moved = false;
    while (m_softDrop && m_softDrop->isContinuousAt(moment.now) && lower(moment, Move::SoftDrop))
        moved = true;
    return moved;
}

/// Instant repeat and instant soft drop take no time, and each may open a way for the other.
void TimedMotion::finishInstant(const Moment& moment)
{
    do {
        slideToWall(moment);
    } while (sinkToFloor(moment));
}

} // namespace stackwell
