#include "timed_motion.h"

#include <algorithm>

namespace stackwell {

TimedMotion TimedMotion::alreadyStarted()
{
    TimedMotion motion;
    motion.m_started = true;
    return motion;
}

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
    // Without a lock delay, a blocked fall locks the piece, so gravity's beat matters for a resting piece too.
    if ((airborne || !m_lockTimer) && feelsGravity(field))
        deadline = earlier(deadline, m_gravity.nextBeat());
    return deadline;
}

void TimedMotion::step(const MotionContext& context)
{
    if (!m_started && context.now >= Time::zero())
        enterFirstPiece(context);

    slideToWall(context);
    if (m_autoShift && m_autoShift->repeat.beats(context.now))
        shift(context, m_autoShift->direction);
    sinkToFloor(context);
    if (m_softDrop && m_softDrop->beats(context.now))
        lower(context, Move::SoftDrop);

    if (m_gravity.beats(context.now) && feelsGravity(context.field) && !lower(context, Move::Fall) && !m_lockTimer)
        lockByItself(context);
    lockIfDue(context);
    finishInstant(context);
}

void TimedMotion::press(const MotionContext& context, Action action)
{
    if (const std::optional<Direction> direction = directionOf(action)) {
        startAutoShift(context, *direction);
        shift(context, *direction);
    } else if (const std::optional<Turn> wanted = turnOf(action)) {
        turn(context, *wanted);
    } else if (action == Action::SoftDrop) {
        startSoftDrop(context);
        lower(context, Move::SoftDrop);
    } else if (action == Action::Hold) {
        hold(context);
    } else if (action == Action::HardDrop && context.now >= m_hardDropAllowedAt) {
        context.field.hardDrop(context.now);
        enterNextPiece(context);
    }
    finishInstant(context);
}

void TimedMotion::release(const MotionContext& context, Action action)
{
    if (action == Action::SoftDrop)
        m_softDrop.reset();
    if (m_autoShift && directionOf(action) == m_autoShift->direction) {
        m_autoShift.reset();
        // The other direction takes over with a fresh delay, so that a tap back from the wall is not undone at once.
        const Action opposite = action == Action::Left ? Action::Right : Action::Left;
        if (context.held.contains(opposite))
            startAutoShift(context, directionOf(opposite).value());
    }
    finishInstant(context);
}

void TimedMotion::followEdit(const MotionContext& context)
{
    restartTimers(context);
    finishInstant(context);
}

void TimedMotion::enterFirstPiece(const MotionContext& context)
{
    m_started = true;
    enterNextPiece(context);
    if (context.handling.initialHold && context.held.contains(Action::Hold))
        hold(context);
    if (const std::optional<Turn> wanted = turnAmong(context.held); wanted && context.handling.initialRotation)
        turn(context, *wanted);
}

void TimedMotion::enterNextPiece(const MotionContext& context)
{
    context.field.enter();
    restartTimers(context);
}

void TimedMotion::restartTimers(const MotionContext& context)
{
    const Rulebook& rulebook = context.field.rulebook();
    const Duration interval = rulebook.fallInterval(context.field.tally().level, context.now);
    m_gravity = Metronome(context.now + interval, interval);
    if (m_softDrop)
        startSoftDrop(context);
    if (m_autoShift && m_autoShift->chargedAt <= context.now && context.handling.dcd > Duration::zero())
        m_autoShift->repeat.waitUntil(context.now + context.handling.dcd);

    m_lockTimer.reset();
    if (const std::optional<Piece>& piece = context.field.piece();
        piece && rulebook.rules().lockDelay && context.field.hasGravity())
        m_lockTimer.emplace(*rulebook.rules().lockDelay, piece->origin.y);
    followPiece(context);
}

void TimedMotion::startAutoShift(const MotionContext& context, Direction direction)
{
    const Handling& handling = context.handling;
    // With no delay at all, the press itself is the first repeat.
    const Time firstRepeat = context.now + (handling.das > Duration::zero() ? handling.das : handling.arr);
    m_autoShift = AutoShift{direction, firstRepeat, Metronome(firstRepeat, handling.arr)};
}

void TimedMotion::startSoftDrop(const MotionContext& context)
{
    const SoftDropFactor factor = context.handling.softDropFactor;
    const Duration gravity = context.field.rulebook().fallInterval(context.field.tally().level, context.now);
    const Duration period = factor == SoftDropFactor::Instant ? 0us : std::max(1us, gravity / static_cast<int>(factor));
    m_softDrop = Metronome(context.now + period, period);
}

bool TimedMotion::shift(const MotionContext& context, Direction direction)
{
    if (!context.field.shift(direction))
        return false;
    afterReset(context);
    return true;
}

void TimedMotion::turn(const MotionContext& context, Turn turn)
{
    if (context.field.turn(turn))
        afterReset(context);
}

bool TimedMotion::lower(const MotionContext& context, Move cause)
{
    if (!context.field.lower(cause))
        return false;
    followPiece(context);
    lockIfDue(context);
    return true;
}

void TimedMotion::hold(const MotionContext& context)
{
    if (context.field.hold())
        restartTimers(context);
}

void TimedMotion::afterReset(const MotionContext& context)
{
    if (m_lockTimer)
        m_lockTimer->countReset();
    followPiece(context);
    lockIfDue(context);
}

void TimedMotion::followPiece(const MotionContext& context)
{
    if (const std::optional<Piece>& piece = context.field.piece(); piece && m_lockTimer)
        m_lockTimer->follow(context.now, piece->origin.y, !context.field.canMove(kOneRowDown));
}

void TimedMotion::lockIfDue(const MotionContext& context)
{
    if (m_lockTimer && m_lockTimer->deadline() == context.now)
        lockByItself(context);
}

void TimedMotion::lockByItself(const MotionContext& context)
{
    context.field.lock(context.now);
    m_hardDropAllowedAt = context.now + context.handling.dropGuard;
    enterNextPiece(context);
}

void TimedMotion::slideToWall(const MotionContext& context)
{
    while (m_autoShift && m_autoShift->repeat.isContinuousAt(context.now) && shift(context, m_autoShift->direction)) {}
}

bool TimedMotion::sinkToFloor(const MotionContext& context)
{
    bool moved = false;
    while (m_softDrop && m_softDrop->isContinuousAt(context.now) && lower(context, Move::SoftDrop))
        moved = true;
    return moved;
}

/// Applies instant repeat and instant soft drop until the piece stops, because each may open a way for the other.
void TimedMotion::finishInstant(const MotionContext& context)
{
    do {
        slideToWall(context);
    } while (sinkToFloor(context));
}

} // namespace stackwell
