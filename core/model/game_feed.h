#pragma once

#include "clock.h"
#include "game.h"

#include <QObject>

#include <cstdint>
#include <optional>

namespace stackwell {

/// How long a countdown shows each number.
constexpr Duration kCountdownBeat = 600ms;
constexpr Duration kCountdownLength = 3 * kCountdownBeat;

/// Whether the stack, with the garbage that waits, is so near the top that the player should be warned.
bool isInDanger(const Game& game);

/// A game as the views see it, whether it is being played or replayed.
///
/// Signals are emitted after the whole step, so a slot always finds the game in its final state.
class GameFeed : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { NoGame, Countdown, Playing, Paused, Over };
    Q_ENUM(Phase)

    Phase phase() const { return m_phase; }
    bool hasGame() const { return m_game.has_value(); }
    bool isRunning() const { return m_phase == Phase::Countdown || m_phase == Phase::Playing; }
    bool isInProgress() const { return isRunning() || m_phase == Phase::Paused; }

    /// This throws if there is no game.
    const Game& game() const { return m_game.value(); }
    /// The piece to draw. Under rules that run in frames it is where the next frame will put it, so that a key shows
    /// at once although it counts only then.
    const std::optional<Piece>& shownPiece() const { return m_shownPiece; }

    /// For a clock on screen: runs on between the game's deadlines, and is never negative.
    virtual Time elapsed() const = 0;
    virtual Duration countdownLeft() const { return {}; }
    /// How much real time that much game time takes, at the present speed of a replay.
    virtual Duration realTimeFor(Duration gameTime) const { return gameTime; }
    /// Whether the views must leave the well empty, so that a pause cannot be used to plan ahead.
    virtual bool hidesStack() const { return false; }
    ClockReading now() const { return m_clock(); }

signals:
    /// There is another game now, or another point of this one, so the views must start afresh.
    void gameReplaced();
    void phaseChanged(stackwell::GameFeed::Phase phase);
    void pieceAppeared();
    void pieceMoved(stackwell::Move move);
    void pieceHeld();
    void pieceLocked(const stackwell::Lock& lock);
    void rowsCleared(int count);
    void boardEmptied();
    void attacked();
    void edited();
    void scoreChanged(stackwell::Points score);
    void levelChanged(int level);
    /// After the signals of any step that changed what a player sees.
    void stepped();

protected:
    GameFeed(Clock clock, QObject* parent);

    Game& editGame() { return m_game.value(); }
    void setGame(std::optional<Game> game);
    void setPhase(Phase phase);
    void announce(const Events& events);

private:
    Clock m_clock;
    std::optional<Game> m_game;
    std::optional<Piece> m_shownPiece;
    Phase m_phase = Phase::NoGame;
    Points m_reportedScore = 0;
    int m_reportedLevel = 0;
};

} // namespace stackwell
