#pragma once

#include "packed_recording.h"
#include "saved_games.h"

#include <QObject>
#include <QTimer>

#include <chrono>
#include <functional>
#include <optional>

namespace stackwell {

/// A game this long is never dropped for another: only its end or the player's word removes its save.
constexpr Duration kLongGame = 3min;

/// Keeps the save of one game or match up to date.
class GameSaver : public QObject {
    Q_OBJECT

public:
    /// Gives the game as it is now, or nothing if there is nothing that a player would want back.
    using Snapshot = std::function<std::optional<PackedRecording>()>;

    /// If the game has been claimed from `saves`, this takes the claim over.
    GameSaver(SavedGames& saves, GameId id, Snapshot snapshot, QObject* parent);
    ~GameSaver() override;

    /// While the game runs, it is saved every few seconds.
    void setRunning(bool isRunning);
    /// Returns at once.
    void save();
    /// Waits for the disk. If the game is not there, the error says so to the player.
    Failure saveAndWait();

    // After either of these, nothing more is saved.
    /// Leaves the save for Home to offer.
    void release();
    void discard();

    /// Each kind of game keeps one short save. So this discards the short ones that `isOutgrown`, unless the game
    /// itself could not be saved. Saves from after it began are another running copy's, and stay.
    void discardOutgrown(const std::function<bool(const RecordingSummary&)>& isOutgrown);

private:
    SavedGames& m_saves;
    GameId m_id;
    Snapshot m_snapshot;
    QDateTime m_startedAt = QDateTime::currentDateTimeUtc();
    QTimer m_autosave;
    bool m_isReleased = false;
};

} // namespace stackwell
