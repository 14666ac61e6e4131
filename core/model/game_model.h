#pragma once

#include "clock.h"
#include "recording.h"

#include <QObject>
#include <QTimer>

namespace stackwell {

/// Runs one Game against a clock, records it, and turns its events into signals.
///
/// A single precise timer is armed for the game's next deadline; while paused, nothing runs. Signals are emitted
/// after the whole step, so a slot always finds the game in its final state.
class GameModel : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { NoGame, Countdown, Playing, Paused, Over };
    Q_ENUM(Phase)

    explicit GameModel(Clock clock = readSystemClock, QObject* parent = nullptr);

    Phase phase() const { return m_phase; }
    bool hasGame() const { return m_game.has_value(); }
    bool isRunning() const { return m_phase == Phase::Countdown || m_phase == Phase::Playing; }
    bool isInProgress() const { return isRunning() || m_phase == Phase::Paused; }

    /// These need a game.
    const Game& game() const { return m_game.value(); }
    GameId gameId() const { return m_recording.id; }
    /// Without its last record: see closingRecord().
    const Recording& recording() const { return m_recording; }

    /// The piece to draw. Under rules that run in frames it is where the next frame will put it, so that a key shows
    /// at once although it counts only then.
    const std::optional<Piece>& shownPiece() const { return m_shownPiece; }

    /// For a clock on screen: runs on between the game's deadlines, and is never negative.
    Time elapsed() const;
    Duration countdownLeft() const;
    ClockReading now() const { return m_clock(); }

    void start(GameId id, Setup setup, const Handling& handling, Duration countdown = {});

    /// Brings a recorded game back, paused.
    void load(Recording recording);
    void clear();

    void pause();
    void resume(Duration countdown = {});

    /// Ends the game early.
    void stop();

    void setKey(Action action, KeyState state);
    void setHandling(const Handling& handling);

    /// Keeps the game at this instant until unfreeze(), which then catches up. For the few milliseconds in which a
    /// key's release is in doubt, so that it still counts from when it happened.
    void freeze();
    void unfreeze();

    /// What the timer calls.
    void catchUp();

signals:
    /// A game was started, loaded or cleared: nothing of the old one holds any longer.
    void gameReplaced();
    void phaseChanged(stackwell::GameModel::Phase phase);
    void pieceAppeared();
    void pieceMoved(stackwell::Move move);
    void pieceHeld();
    void pieceLocked(const stackwell::Lock& lock);
    void rowsCleared(int count);
    void boardEmptied();
    void scoreChanged(stackwell::Points score);
    void levelChanged(int level);
    void gameEnded(stackwell::Status status);

    /// After the signals of any step that changed what a player sees.
    void stepped();

private:
    Time clockTime() const;
    Time playResumesAt() const;
    bool overslept();
    void replaceGame(Recording recording);
    void runFrom(Time time);
    void halt();
    void record(const Record& record);
    void pressWaitingKeys();
    void report(const Events& events);
    void announce(const Event& event);
    void armTimer();
    void setPhase(Phase phase);

    Clock m_clock;
    QTimer m_timer;
    std::optional<Game> m_game;
    Recording m_recording;
    std::optional<Piece> m_shownPiece;
    Phase m_phase = Phase::NoGame;
    Duration m_steadyAtTimeZero{};
    ClockReading m_lastSeen{};
    std::optional<Time> m_frozenAt;
    ActionSet m_waitingKeys; ///< Held during the countdown after a pause, when the game's own time stands still.
    Points m_reportedScore = 0;
    int m_reportedLevel = 0;
};

} // namespace stackwell
