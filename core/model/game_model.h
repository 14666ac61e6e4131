#pragma once

#include "clock.h"
#include "edit.h"
#include "game_feed.h"
#include "packed_recording.h"

#include <QTimer>

#include <optional>

namespace stackwell {

/// Runs one Game against a clock, records it, and turns its events into signals.
///
/// A single precise timer is armed for the game's next deadline; while paused, nothing runs.
class GameModel : public GameFeed {
    Q_OBJECT

public:
    explicit GameModel(Clock clock = readSystemClock, QObject* parent = nullptr);

    GameId gameId() const { return m_recording.id(); }
    /// Without its last record.
    const PackedRecording& recording() const { return m_recording; }
    /// With it.
    PackedRecording closedPackedRecording() const;
    Recording closedRecording() const { return closedPackedRecording().unpacked(); }

    Time elapsed() const override;
    Duration countdownLeft() const override;
    bool hidesStack() const override { return phase() == Phase::Paused && !isPractice(); }

    void start(GameId id, Setup setup, const Handling& handling, Duration countdown = {});
    /// Brings a recorded game back, paused.
    void load(Recording recording);
    /// Puts another cut of this game in its place, and plays on from there with the same handling.
    void rewind(Recording recording);
    void clear();

    void pause();
    void resume(Duration countdown = {});
    /// Ends the game early.
    void stop();

    void setKey(Action action, KeyState state);
    void tap(Action action);
    void setHandling(const Handling& handling);
    /// In Versus.
    void receive(Attack attack);
    void win();
    /// In Practice only.
    void edit(const Edit& edit);

    /// Keeps the game at this instant until unfreeze(), which then catches up. For the few milliseconds in which a
    /// key's release is in doubt, so that it still counts from when it happened.
    void freeze();
    void unfreeze();
    /// What the timer calls.
    void catchUp();

signals:
    void gameEnded(stackwell::Status status);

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
    void armTimer();

    QTimer m_timer;
    PackedRecording m_recording;
    Duration m_steadyAtTimeZero{};
    ClockReading m_lastSeen{};
    std::optional<Time> m_frozenAt;
    ActionSet m_waitingKeys; ///< Held during the countdown after a pause, when the game's own time stands still.
};

} // namespace stackwell
