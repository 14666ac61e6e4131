#pragma once

#include "packed_recording.h"
#include "saved_games.h"

#include <QDateTime>
#include <QObject>
#include <QTimer>

#include <chrono>
#include <functional>
#include <optional>

namespace stackwell {

/// The save of a game this long is never replaced by another game's. It stays until the game ends or the player
/// discards it.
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

    /// Call one of these when the game has begun.
    void beginNewGame();
    void beginContinuedGame();

    /// While the game runs, it is saved every few seconds.
    void setRunning(bool isRunning);
    /// Returns at once.
    void save();
    /// Waits for the disk. If some of the game is not there, the error says so to the player.
    Failure saveAndWait();

    // After either of these, nothing more is saved.
    /// Leaves the save for Home to offer.
    void release();
    void discard();

    /// A new game that has been saved replaces the short saves from before it for which `isReplaced` is true. Later
    /// saves are another running copy's, and stay.
    void replaceShortSaves(const std::function<bool(const RecordingSummary&)>& isReplaced);

private:
    SavedGames& m_saves;
    GameId m_id;
    Snapshot m_snapshot;
    std::optional<QDateTime> m_startedAt;       ///< Only for a new game.
    std::optional<PackedRecording> m_continued; ///< Only for a continued game: as it came from the disk.
    std::optional<PackedRecording> m_lastSaved;
    QTimer m_autosave;
    bool m_isReleased = false;
};

} // namespace stackwell
