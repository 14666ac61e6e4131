#pragma once

#include "background_writer.h"
#include "recording_format.h"

#include <QLockFile>

#include <memory>

namespace stackwell {

/// Unfinished games, one file each, named by id: no game can overwrite another. The one being played is locked, so
/// that a second running copy neither offers nor removes it.
class SavedGames {
public:
    SavedGames(QString folder, Notices& notices);

    /// Those that nobody is playing, latest first.
    QList<RecordingSummary> list();

    /// Takes a game to go on with it. Of a damaged one, that is all before the damage.
    Result<Recording> claim(GameId id);

    /// Returns at once. The last record must be a GameResult.
    void save(PackedRecording recording);
    void finishWriting() { m_writer.finish(); }

    /// Lets go of the game that was claimed or saved last, and returns when it is on the disk. False if it is not.
    bool release();

    void discard(GameId id);

private:
    QString pathOf(GameId id) const;
    std::optional<RecordingSummary> summaryOf(const QString& path);
    Failure write(const PackedRecording& recording);

    QString m_folder;
    Notices& m_notices;
    std::optional<GameId> m_current;

    // The writer's thread owns these while it has work.
    bool m_isWritten = true;
    std::unique_ptr<QLockFile> m_lock;
    BackgroundWriter m_writer;
};

} // namespace stackwell
