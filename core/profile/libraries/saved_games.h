#pragma once

#include "background_writer.h"
#include "packed_recording.h"
#include "recording_format.h"

#include <QList>
#include <QLockFile>
#include <QString>

#include <map>
#include <memory>
#include <optional>

namespace stackwell {

/// Unfinished games, one file each, named by id, so that no game can overwrite another. A game that is being played is
/// locked, so that a second running copy neither offers nor removes it.
class SavedGames {
public:
    SavedGames(QString folder, Notices& notices);

    /// The games that nobody is playing, latest first.
    QList<RecordingSummary> list();
    /// Reads a game without claiming it. Of a damaged one, that is all before the damage.
    Result<Recording> read(GameId id) const;
    /// Reads and locks a game, to go on with it. A damaged one is copied aside first.
    Result<Recording> claim(GameId id);

    // These three return at once, and reach the disk in the order of the calls.
    /// Locks the game too. Each well must end with a GameResult.
    void save(PackedRecording recording);
    void release(GameId id);
    /// Leaves alone a game that another copy is playing.
    void discard(GameId id);

    void finishWriting() { m_writer.finish(); }
    /// Waits for the writes, and says why that game's last one failed, if it did.
    Failure lastFailure(GameId id);

private:
    /// A game that this copy is playing.
    struct Claim {
        std::unique_ptr<QLockFile> lock{}; ///< Null in a folder that takes no lock.
        Failure lastFailure{};
    };

    QString pathOf(GameId id) const;
    std::optional<RecordingSummary> summaryOf(const QString& path);
    Failure write(const PackedRecording& recording);

    const QString m_folder;
    Notices& m_notices;
    std::map<GameId, Claim> m_claims; ///< The writer's thread owns it while it has work.
    BackgroundWriter m_writer;
};

} // namespace stackwell
