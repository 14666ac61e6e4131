#include "replay_player.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace stackwell {

namespace {

/// The timeline's handle moves all the time, so a replay runs in frames instead of from deadline to deadline.
constexpr std::chrono::milliseconds kReplayFrame = 8ms;
constexpr Duration kLongestReplayStall = 1s;
constexpr Duration kShortestShownPress = 50ms;

} // namespace

ReplayPlayer::ReplayPlayer(Clock clock, QObject* parent)
    : GameFeed(std::move(clock), parent)
    , m_timer(this)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(kReplayFrame);
    connect(&m_timer, &QTimer::timeout, this, &ReplayPlayer::catchUp);
}

void ReplayPlayer::open(Timeline timeline)
{
    close();
    jumpTo(m_timeline.emplace(std::move(timeline)).start());
    setPhase(Phase::Paused);
}

void ReplayPlayer::close()
{
    m_timer.stop();
    m_position = {};
    setGame(std::nullopt);
    m_timeline.reset();
}

ActionSet ReplayPlayer::shownKeys() const
{
    if (!hasGame() || m_position == timeline().end())
        return {};
    ActionSet keys = game().heldActions();
    const std::vector<Record>& records = timeline().recording().records();
    for (std::size_t i = m_position.records; i > 0 && records[i - 1].time > m_position.time - kShortestShownPress;
         --i) {
        if (const auto* key = std::get_if<KeyChange>(&records[i - 1].what);
            key != nullptr && key->state == KeyState::Pressed)
            keys.insert(key->action);
    }
    return keys;
}

void ReplayPlayer::play()
{
    if (phase() != Phase::Paused)
        return;
    if (m_position == timeline().end())
        jumpTo(timeline().start());
    m_lastSeen = now().steady;
    m_timer.start();
    setPhase(Phase::Playing);
}

void ReplayPlayer::pause()
{
    m_timer.stop();
    if (isRunning())
        setPhase(Phase::Paused);
}

void ReplayPlayer::setSpeedPercent(int percent)
{
    catchUp();
    m_speedPercent = percent;
    emit positionChanged();
}

void ReplayPlayer::seek(Time time)
{
    if (hasGame())
        jumpTo(time <= timeline().start().time ? timeline().start() : timeline().positionAt(time));
}

void ReplayPlayer::stepPiece(StepDirection direction)
{
    if (!hasGame())
        return;
    pause();
    const std::vector<TimelineEvent>& events = timeline().events();
    const auto isLock = [](const TimelineEvent& event) { return event.kind == TimelineEvent::Kind::Lock; };
    if (direction == StepDirection::Forward) {
        const auto next = std::find_if(std::ranges::upper_bound(events, m_position, {}, &TimelineEvent::position),
                                       events.end(), isLock);
        jumpTo(next == events.end() ? timeline().end() : next->position);
        return;
    }
    // The end of a game is often its last lock over again, which would make a step that shows no change.
    const TimelinePosition from = m_position == timeline().end() && m_position.time == events.back().position.time
        ? events.back().position
        : m_position;
    const auto previous =
        std::find_if(std::make_reverse_iterator(std::ranges::lower_bound(events, from, {}, &TimelineEvent::position)),
                     events.rend(), isLock);
    jumpTo(previous == events.rend() ? timeline().start() : previous->position);
}

void ReplayPlayer::catchUp()
{
    if (!isRunning())
        return;
    const Duration passed = std::min(now().steady - m_lastSeen, kLongestReplayStall);
    m_lastSeen = now().steady;
    playTo(timeline().positionAt(m_position.time + passed * m_speedPercent / 100));
}

void ReplayPlayer::follow(const ReplayPlayer& leader)
{
    const Time time = leader.position() == leader.timeline().end() ? kLatestTime : leader.position().time;
    const TimelinePosition position = timeline().positionAt(time);
    m_speedPercent = leader.speedPercent();
    if (position >= m_position && time - m_position.time < kLongestReplayStall)
        playTo(position);
    else
        jumpTo(position);
    setPhase(position == timeline().end() ? Phase::Paused : leader.phase());
}

void ReplayPlayer::playTo(TimelinePosition position)
{
    const TimelinePosition from = std::exchange(m_position, position);

    Events events;
    const auto collect = [&events](const Events& more) { events.insert(events.end(), more.begin(), more.end()); };
    for (std::size_t i = from.records; i < m_position.records; ++i) {
        const Record& record = timeline().recording().records()[i];
        collect(editGame().advanceTo(record.time));
        collect(stackwell::play(editGame(), record));
    }
    collect(editGame().advanceTo(m_position.time));
    announce(events);
    if (m_position == timeline().end())
        pause();
    emit positionChanged();
}

void ReplayPlayer::jumpTo(TimelinePosition position)
{
    m_position = position;
    m_lastSeen = now().steady;
    setGame(timeline().gameAt(position));
    emit positionChanged();
}

} // namespace stackwell
