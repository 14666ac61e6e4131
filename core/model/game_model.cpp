#include "game_model.h"

#include <algorithm>

namespace stackwell {
namespace {

/// The timer never sleeps longer than this, so a much longer gap means that the computer did.
constexpr Duration kLongestTimerSleep = 1s;
constexpr Duration kOversleptAfter = kLongestTimerSleep + 1s;

} // namespace

GameModel::GameModel(Clock clock, QObject* parent)
    : GameFeed(std::move(clock), parent)
    , m_timer(this)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &GameModel::catchUp);
}

PackedRecording GameModel::closedPackedRecording() const
{
    PackedRecording closed = m_recording;
    closed.wells.front().append(closingRecord(game()));
    return closed;
}

Time GameModel::elapsed() const
{
    if (!hasGame())
        return {};
    return phase() == Phase::Playing ? std::max(clockTime(), playResumesAt()) : playResumesAt();
}

Duration GameModel::countdownLeft() const
{
    return phase() == Phase::Countdown ? std::max(playResumesAt() - clockTime(), Duration::zero()) : Duration::zero();
}

void GameModel::start(GameId id, Setup setup, const Handling& handling, Duration countdown)
{
    clear();
    replaceGame(soloRecording(id, std::move(setup), handling));
    runFrom(-countdown);
}

void GameModel::load(Recording recording)
{
    clear();
    replaceGame(std::move(recording));
    halt();
    report({});
}

void GameModel::rewind(Recording recording)
{
    const Handling handling = game().handling();
    replaceGame(std::move(recording));
    runFrom(game().time());
    setHandling(handling);
}

void GameModel::clear()
{
    m_timer.stop();
    m_recording = {};
    setGame(std::nullopt);
}

void GameModel::pause()
{
    catchUp();
    if (isRunning())
        m_mayPause ? halt() : letGoOfKeys();
}

void GameModel::resume(Duration countdown)
{
    if (phase() == Phase::Paused)
        runFrom(playResumesAt() - std::max(countdown, -game().time()));
}

void GameModel::stop()
{
    pause();
    if (isInProgress())
        report(editGame().stop());
}

void GameModel::setKey(Action action, KeyState state)
{
    catchUp();
    if (!isRunning())
        return;
    m_waitingKeys.remove(action);
    if (state == KeyState::Pressed && phase() == Phase::Countdown && clockTime() < game().time())
        m_waitingKeys.insert(action);
    else if (game().accepts(action, state))
        record({game().time(), KeyChange{action, state}});
}

void GameModel::tap(Action action)
{
    setKey(action, KeyState::Pressed);
    setKey(action, KeyState::Released);
}

void GameModel::receive(const RivalEvent& event)
{
    if (isInProgress())
        std::visit([this](auto what) { record({game().time(), what}); }, event);
}

void GameModel::setHandling(const Handling& handling)
{
    catchUp();
    if (isInProgress() && handling != game().handling())
        record({game().time(), handling});
}

void GameModel::edit(const Edit& edit)
{
    catchUp();
    if (isInProgress() && game().rulebook().mode().isPractice)
        record({game().time(), edit});
}

void GameModel::freeze()
{
    if (isRunning())
        m_frozenAt = clockTime();
}

void GameModel::unfreeze()
{
    m_frozenAt.reset();
    catchUp();
}

void GameModel::catchUp()
{
    if (!isRunning())
        return;
    if (m_mayPause && overslept())
        halt();
    else if (m_catchUpDelegate)
        m_catchUpDelegate();
    else
        advanceTo(clockTime());
}

void GameModel::advanceTo(Time time)
{
    if (!isRunning())
        return;
    m_lastSeen = now();
    if (phase() == Phase::Countdown && time >= playResumesAt()) {
        setPhase(Phase::Playing);
        pressWaitingKeys();
    }
    report(editGame().advanceTo(time));
}

Time GameModel::clockTime() const
{
    return m_frozenAt.value_or(now().steady - m_steadyAtTimeZero);
}

Time GameModel::playResumesAt() const
{
    return std::max(game().time(), Time::zero());
}

bool GameModel::overslept() const
{
    const ClockReading reading = now();
    return std::max(reading.steady - m_lastSeen.steady, reading.wall - m_lastSeen.wall) > kOversleptAfter;
}

void GameModel::replaceGame(Recording recording)
{
    Game replayed = replay(recording);
    dropResults(recording.records());
    m_recording = PackedRecording::of(recording);
    m_frozenAt.reset();
    m_waitingKeys = {};
    setGame(std::move(replayed));
}

void GameModel::runFrom(Time time)
{
    m_lastSeen = now();
    m_steadyAtTimeZero = m_lastSeen.steady - time;
    setPhase(time < playResumesAt() ? Phase::Countdown : Phase::Playing);
    report(editGame().advanceTo(time));
}

/// Pauses where the game stands, without catching up.
void GameModel::halt()
{
    m_frozenAt.reset();
    letGoOfKeys();
    if (game().isOver())
        return;
    m_timer.stop();
    setPhase(Phase::Paused);
}

void GameModel::letGoOfKeys()
{
    m_waitingKeys = {};
    for (const Action action : kActions) {
        if (game().accepts(action, KeyState::Released))
            record({game().time(), KeyChange{action, KeyState::Released}});
    }
    emit keysLetGo();
}

void GameModel::record(const Record& record)
{
    m_recording.wells.front().append(record);
    emit recorded(record);
    report(play(editGame(), record));
}

void GameModel::pressWaitingKeys()
{
    const ActionSet keys = std::exchange(m_waitingKeys, {});
    const Handling handling = game().handling();
    // Hold comes first, so that the others act on the piece that it brings in.
    for (const Action action : {Action::Hold, Action::Clockwise, Action::CounterClockwise, Action::HalfTurn,
                                Action::Left, Action::Right, Action::SoftDrop}) {
        const bool wanted = action == Action::Hold ? handling.initialHold : !turnOf(action) || handling.initialRotation;
        if (wanted && keys.contains(action) && game().accepts(action, KeyState::Pressed))
            record({game().time(), KeyChange{action, KeyState::Pressed}});
    }
}

void GameModel::report(const Events& events)
{
    armTimer();
    announce(events);
    // Last, so that the final move is on its way to the screen before the results are.
    if (game().isOver() && phase() != Phase::Over) {
        setPhase(Phase::Over);
        emit gameEnded(game().status());
    }
}

void GameModel::armTimer()
{
    const Deadline due = phase() == Phase::Countdown ? playResumesAt() : game().nextDeadline();
    if (!isRunning() || !due || m_frozenAt) {
        m_timer.stop();
        return;
    }
    const Duration sleep = std::clamp(*due - clockTime(), Duration::zero(), kLongestTimerSleep);
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(sleep));
}

} // namespace stackwell
