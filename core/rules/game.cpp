#include "game.h"

#include <algorithm>

namespace stackwell {

Game::Game(Setup setup, Handling handling)
    : m_field(std::move(setup))
    , m_motion(makeMotion(rulebook()))
    , m_handling(handling)
{
}

Deadline Game::nextDeadline() const
{
    if (isOver())
        return std::nullopt;
    return earlier(std::visit([this](const auto& motion) { return motion.nextDeadline(m_field); }, m_motion),
                   earlier(timeLimit(), setup().drillGarbage.nextArrival(m_time)));
}

Events Game::advanceTo(Time time)
{
    while (stepToward(time)) {}
    return m_field.takeEvents();
}

void Game::skipTo(Time time)
{
    while (stepToward(time))
        m_field.dropEvents();
}

Events Game::apply(Time time, Action action, KeyState state)
{
    while (stepToward(time)) {}
    if (accepts(action, state)) {
        m_held.set(action, state);
        if (state == KeyState::Pressed)
            m_field.countPress(action);
        std::visit(
            [&](auto& motion) {
                if (state == KeyState::Pressed)
                    motion.press(context(), action);
                else
                    motion.release(context(), action);
            },
            m_motion);
    }
    return m_field.takeEvents();
}

bool Game::accepts(Action action, KeyState state) const
{
    return !isOver() && rulebook().allows(action) && m_held.contains(action) != (state == KeyState::Pressed);
}

Events Game::edit(const Edit& edit)
{
    m_field.edit(edit);
    Events events = m_field.takeEvents();
    if (events.empty())
        return events;
    // An imported game has been taken over.
    if (std::holds_alternative<RecordedMotion>(m_motion) && !setup().hasRecordedSteps) {
        m_motion = TimedMotion::alreadyStarted();
        if (!m_field.piece())
            m_field.enter();
    }
    std::visit([this](auto& motion) { motion.followEdit(context()); }, m_motion);
    std::ranges::copy(m_field.takeEvents(), std::back_inserter(events));
    return events;
}

Events Game::follow(const RecordedStep& step)
{
    m_field.follow(step, m_time);
    return m_field.takeEvents();
}

Events Game::receive(Attack attack)
{
    m_field.receive(attack, m_time);
    return m_field.takeEvents();
}

Events Game::win()
{
    m_field.end(Status::Won);
    return m_field.takeEvents();
}

Events Game::stop()
{
    m_field.end(Status::Stopped);
    return m_field.takeEvents();
}

Game::Motion Game::makeMotion(const Rulebook& rulebook)
{
    if (rulebook.setup().hasRecordedSteps)
        return RecordedMotion();
    switch (rulebook.rules().motion) {
    case MotionKind::RetroFrames:
        return FrameMotion<RetroMachine>();
    case MotionKind::ArcadeFrames:
        return FrameMotion<ArcadeMachine>();
    case MotionKind::Timed:
        break;
    }
    return TimedMotion();
}

/// Even a game without a limit ends after as long as a recording may last.
Time Game::timeLimit() const
{
    if (const std::optional<Goal>& goal = setup().exerciseGoal)
        return goal->timeLimit.value_or(kLatestTime);
    return setup().hasRecordedSteps ? kLatestTime : rulebook().mode().timeLimit.value_or(kLatestTime);
}

/// Advances to the next deadline or to `time`, whichever is first. Returns false if the game is over or has already
/// reached `time`.
bool Game::stepToward(Time time)
{
    if (isOver() || time <= m_time)
        return false;
    m_time = earlier(nextDeadline(), time).value();
    std::visit([this](auto& motion) { motion.step(context()); }, m_motion);
    if (const int rows = setup().drillGarbage.rowsArrivingAt(m_time); rows > 0)
        m_field.receive({rows}, m_time);
    if (m_time == timeLimit())
        m_field.runOutOfTime();
    return true;
}

} // namespace stackwell
