#include "game_model.h"

#include <algorithm>

namespace stackwell {
namespace {

/// The timer never sleeps longer than this, so a much longer gap means that the computer did.
constexpr Duration kLongestTimerSleep = 1s;
constexpr Duration kOversleptAfter = kLongestTimerSleep + 1s;

std::optional<Piece> anticipatedPiece(const Game& game)
{
    const Deadline nextFrame = game.nextDeadline();
    if (game.rulebook().rules().motion == MotionKind::Timed || !game.field().piece() || !nextFrame)
        return game.field().piece();
    Game ahead = game;
    ahead.skipTo(*nextFrame);
    return ahead.field().piece() ? ahead.field().piece() : game.field().piece();
}

} // namespace

GameModel::GameModel(Clock clock, QObject* parent)
    : QObject(parent)
    , m_clock(std::move(clock))
    , m_timer(this)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &GameModel::catchUp);
}

Time GameModel::elapsed() const
{
    if (!m_game)
        return {};
    return m_phase == Phase::Playing ? std::max(clockTime(), playResumesAt()) : playResumesAt();
}

Duration GameModel::countdownLeft() const
{
    return m_phase == Phase::Countdown ? std::max(playResumesAt() - clockTime(), Duration::zero()) : Duration::zero();
}

void GameModel::start(GameId id, Setup setup, const Handling& handling, Duration countdown)
{
    replaceGame({id, std::move(setup), handling, {}});
    runFrom(-countdown);
}

void GameModel::load(Recording recording)
{
    replaceGame(std::move(recording));
    halt();
    report({});
}

void GameModel::clear()
{
    m_timer.stop();
    m_game.reset();
    m_recording = {};
    m_shownPiece.reset();
    setPhase(Phase::NoGame);
    emit gameReplaced();
}

void GameModel::pause()
{
    catchUp();
    if (isRunning())
        halt();
}

void GameModel::resume(Duration countdown)
{
    if (m_phase == Phase::Paused)
        runFrom(playResumesAt() - std::max(countdown, -game().time()));
}

void GameModel::stop()
{
    pause();
    if (m_phase == Phase::Paused)
        report(m_game->stop());
}

void GameModel::setKey(Action action, KeyState state)
{
    catchUp();
    if (!isRunning())
        return;
    if (m_phase == Phase::Countdown && clockTime() < game().time())
        m_waitingKeys.set(action, state);
    else if (game().accepts(action, state))
        record({game().time(), KeyChange{action, state}});
}

void GameModel::setHandling(const Handling& handling)
{
    catchUp();
    if (isInProgress() && handling != game().handling())
        record({game().time(), handling});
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
    if (overslept()) {
        halt();
        return;
    }
    const Time time = clockTime();
    if (m_phase == Phase::Countdown && time >= playResumesAt()) {
        setPhase(Phase::Playing);
        pressWaitingKeys();
    }
    report(m_game->advanceTo(time));
}

Time GameModel::clockTime() const
{
    return m_frozenAt.value_or(m_clock().steady - m_steadyAtTimeZero);
}

Time GameModel::playResumesAt() const
{
    return std::max(game().time(), Time::zero());
}

bool GameModel::overslept()
{
    const ClockReading reading = m_clock();
    const ClockReading before = std::exchange(m_lastSeen, reading);
    return std::max(reading.steady - before.steady, reading.wall - before.wall) > kOversleptAfter;
}

void GameModel::replaceGame(Recording recording)
{
    clear();
    m_game = replay(recording);
    m_recording = std::move(recording);
    std::erase_if(m_recording.records, [](const Record& it) { return std::holds_alternative<Standing>(it.what); });
    m_shownPiece = game().field().piece();
    m_reportedScore = game().tally().score;
    m_reportedLevel = game().tally().level;
    m_frozenAt.reset();
    m_waitingKeys = {};
    emit gameReplaced();
}

void GameModel::runFrom(Time time)
{
    m_lastSeen = m_clock();
    m_steadyAtTimeZero = m_lastSeen.steady - time;
    setPhase(time < playResumesAt() ? Phase::Countdown : Phase::Playing);
    report(m_game->advanceTo(time));
}

/// Pauses where the game stands, without catching up.
void GameModel::halt()
{
    m_frozenAt.reset();
    m_waitingKeys = {};
    for (const Action action : kActions) {
        if (game().accepts(action, KeyState::Released))
            record({game().time(), KeyChange{action, KeyState::Released}});
    }
    if (game().isOver())
        return;
    m_timer.stop();
    setPhase(Phase::Paused);
}

void GameModel::record(const Record& record)
{
    m_recording.records.push_back(record);
    report(play(*m_game, record));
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
    const std::optional<Piece> shownBefore = std::exchange(m_shownPiece, anticipatedPiece(game()));
    armTimer();
    for (const Event& event : events)
        announce(event);
    if (const Points score = game().tally().score; std::exchange(m_reportedScore, score) != score)
        emit scoreChanged(score);
    if (const int level = game().tally().level; std::exchange(m_reportedLevel, level) != level)
        emit levelChanged(level);
    if (!events.empty() || m_shownPiece != shownBefore)
        emit stepped();
    // Last, so that the final move is on its way to the screen before the results are.
    if (game().isOver() && m_phase != Phase::Over) {
        setPhase(Phase::Over);
        emit gameEnded(game().status());
    }
}

void GameModel::announce(const Event& event)
{
    std::visit(Overloaded{
                   [this](PieceAppeared) { emit pieceAppeared(); },
                   [this](PieceMoved moved) { emit pieceMoved(moved.move); },
                   [this](PieceHeld) { emit pieceHeld(); },
                   [this](const PieceLocked& locked) {
                       emit pieceLocked(locked.lock);
                       if (locked.lock.rows.any())
                           emit rowsCleared(locked.lock.rowCount());
                   },
                   [this](BoardEmptied) { emit boardEmptied(); },
                   [](GameEnded) {},
               },
               event);
}

void GameModel::armTimer()
{
    const Deadline due = m_phase == Phase::Countdown ? playResumesAt() : game().nextDeadline();
    if (!isRunning() || !due || m_frozenAt) {
        m_timer.stop();
        return;
    }
    const Duration sleep = std::clamp(*due - clockTime(), Duration::zero(), kLongestTimerSleep);
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(sleep));
}

void GameModel::setPhase(Phase phase)
{
    if (std::exchange(m_phase, phase) != phase)
        emit phaseChanged(phase);
}

} // namespace stackwell
