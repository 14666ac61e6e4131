#include "game_sounds.h"

#include "events.h"
#include "piece.h"

#include <Qt>

#include <chrono>
#include <utility>

namespace stackwell {

namespace {

/// A cue is not repeated sooner than this, so that a slide to the wall at ARR 0 is one sound instead of nine at once.
constexpr Duration kShortestRepeat = 25ms;
constexpr Duration kShortestRepeatOfDanger = 4s;

} // namespace

GameSounds::GameSounds(const GameFeed& game, QObject* parent)
    : QObject(parent)
    , m_game(game)
    , m_phase(game.phase())
    , m_nextCount(this)
{
    m_nextCount.setSingleShot(true);
    m_nextCount.setTimerType(Qt::PreciseTimer);
    connect(&m_nextCount, &QTimer::timeout, this, &GameSounds::countDown);
    connect(&game, &GameFeed::pieceMoved, this, &GameSounds::soundMove);
    connect(&game, &GameFeed::pieceLocked, this, &GameSounds::soundLock);
    connect(&game, &GameFeed::phaseChanged, this, &GameSounds::followPhase);
    connect(&game, &GameFeed::pieceHeld, this, [this] { sound(Cue::Hold); });
    connect(&game, &GameFeed::attacked, this, [this] { sound(Cue::Attacked); });
    connect(&game, &GameFeed::levelChanged, this, [this] {
        if (m_game.game().rulebook().rules().levelUpsAreNews())
            sound(Cue::LevelUp);
    });
    connect(&game, &GameFeed::gameReplaced, this, [this] {
        m_isInDanger = m_game.hasGame() && isInDanger(m_game.game());
        // A restart during the countdown does not change the phase, so the counting sounds are restarted here.
        if (m_phase == GameFeed::Phase::Countdown)
            m_nextCount.start(0ms);
    });
}

void GameSounds::sound(Cue cue, const std::optional<Piece>& source)
{
    const Duration now = m_game.now().steady;
    std::optional<Duration>& last = m_lastSounded.at(static_cast<std::size_t>(cue));
    if (last && now - *last < (cue == Cue::Danger ? kShortestRepeatOfDanger : kShortestRepeat))
        return;
    last = now;
    emit sounded(tonesOf(cue), source ? panOf(*source) : Pan::Center);
}

Pan GameSounds::panOf(const Piece& piece) const
{
    const Bounds bounds = boundsOf(m_game.game().rulebook().squaresOf(piece));
    const int play = m_game.game().setup().size.width - bounds.width();
    return play > 0 ? Pan{static_cast<int>(Pan::Right) * (2 * bounds.left - play) / play} : Pan::Center;
}

void GameSounds::soundMove(Move move)
{
    const std::optional<Piece>& piece = m_game.game().field().piece();
    if (move == Move::Shift)
        sound(Cue::Shift, piece);
    else if (move == Move::Turn)
        sound(m_game.game().field().spin() != Spin::None ? Cue::SpinTurn : Cue::Turn, piece);
    else if (move == Move::SoftDrop)
        sound(Cue::SoftDrop, piece);
}

void GameSounds::soundLock(const Lock& lock)
{
    sound(lock.hardDropRows > 0 ? Cue::HardDrop : Cue::Lock, lock.piece);
    if (lock.spin != Spin::None)
        sound(Cue::Spin);
    else if (lock.rowCount() >= kQuadRows)
        sound(Cue::Quad);
    if (lock.attack > lock.sent)
        sound(Cue::Cancelled);
    if (lock.sent > 0 && m_game.game().rulebook().mode().hasRival)
        sound(Cue::Sent);
    if (lock.rowCount() > 0)
        emit sounded(tonesOfClear(lock.rowCount(), lock.combo), Pan::Center);
    if (lock.perfectClear)
        sound(Cue::PerfectClear);
    if (!std::exchange(m_isInDanger, isInDanger(m_game.game())) && m_isInDanger)
        sound(Cue::Danger);
}

void GameSounds::followPhase(GameFeed::Phase phase)
{
    using enum GameFeed::Phase;
    const GameFeed::Phase before = std::exchange(m_phase, phase);
    countDown();
    if (phase == Playing && before == Countdown)
        sound(Cue::Go);
    else if (phase == Over && before == Playing && m_game.game().status() == Status::Won)
        sound(Cue::Won);
    else if (phase == Over && before == Playing && m_game.game().status() == Status::Lost)
        sound(Cue::Lost);
}

void GameSounds::countDown()
{
    m_nextCount.stop();
    const Duration left = m_game.countdownLeft();
    if (left <= 0s)
        return;
    sound(Cue::Count);
    if (left > kCountdownBeat)
        m_nextCount.start(std::chrono::ceil<std::chrono::milliseconds>((left - 1us) % kCountdownBeat + 1us));
}

} // namespace stackwell
