#pragma once

#include "clock.h"
#include "edit.h"
#include "game_feed.h"
#include "match.h"
#include "packed_recording.h"

#include <QTimer>

#include <functional>
#include <optional>
#include <utility>

namespace stackwell {

/// Runs one Game against a clock, records it, and turns its events into signals.
///
/// A single precise timer is armed for the game's next deadline; while paused, nothing runs.
class GameModel : public GameFeed {
    Q_OBJECT

public:
    explicit GameModel(Clock clock = readSystemClock, QObject* parent = nullptr);

    GameId gameId() const { return m_recording.id; }
    /// The set-up that the game began with. A game that was taken over has another by now.
    const Setup& firstSetup() const { return m_recording.setup; }
    /// The records so far, without a closing one. This needs a game.
    const PackedWell& records() const { return m_recording.wells.front(); }
    /// The whole recording, closed with the game's present result.
    PackedRecording closedPackedRecording() const;
    Recording closedRecording() const { return closedPackedRecording().unpacked(); }

    Time elapsed() const override;
    Duration countdownLeft() const override;
    bool hidesStack() const override { return phase() == Phase::Paused && m_hidesStackInPause; }
    bool hidesStackInPause() const { return m_hidesStackInPause; }
    void setHidesStackInPause(bool hides) { m_hidesStackInPause = hides; }

    /// For a game that others do not wait for. pause() then only lets go of the keys.
    void forbidPausing() { m_mayPause = false; }

    /// With a negative countdown, the game is that old when it starts.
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
    /// The rules take edits only in Practice.
    void edit(const Edit& edit);

    /// Keeps the game at this instant until unfreeze(), which then catches up. For the few milliseconds in which a
    /// key's release is in doubt, so that it still counts from when it happened.
    void freeze();
    void unfreeze();
    /// Brings the game up to the clock. The timer calls it, and so does every key.
    void catchUp();

    // For MatchModel, which moves several games together.
    /// From now on catchUp() calls `delegate`, which is to call advanceTo().
    void delegateCatchUp(std::function<void()> delegate) { m_catchUpDelegate = std::move(delegate); }
    /// The game time that the clock shows. The game itself is behind it until it has caught up.
    Time clockTime() const;
    /// Does nothing unless the game is running.
    void advanceTo(Time time);
    /// Records the event at the game's present time.
    void receive(const RivalEvent& event);

signals:
    void gameEnded(stackwell::Status status);
    /// Comes before the signals of what the record does.
    void recorded(const stackwell::Record& record);
    /// Whoever presses the keys must forget which are down.
    void keysLetGo();

private:
    Time playResumesAt() const;
    bool overslept() const;
    void replaceGame(Recording recording);
    void runFrom(Time time);
    void halt();
    void letGoOfKeys();
    void record(const Record& record);
    void pressWaitingKeys();
    void report(const Events& events);
    void armTimer();

    QTimer m_timer;
    std::function<void()> m_catchUpDelegate;
    PackedRecording m_recording;
    bool m_hidesStackInPause = true;
    bool m_mayPause = true;
    Duration m_steadyAtTimeZero{};
    ClockReading m_lastSeen{};
    std::optional<Time> m_frozenAt;
    ActionSet m_waitingKeys; ///< Held during the countdown after a pause, when the game's own time stands still.
};

} // namespace stackwell
