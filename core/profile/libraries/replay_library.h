#pragma once

#include "background_writer.h"
#include "recording_format.h"
#include "replay_index.h"
#include "score_book.h"
#include "storage_paths.h"
#include "timeline.h"

#include <QList>
#include <QObject>

#include <functional>
#include <optional>

namespace stackwell {

/// Finished games, one file each, named by id.
class ReplayLibrary : public QObject {
    Q_OBJECT

public:
    /// Is called on another thread. It gives nothing if some scores may be missing.
    using ScoreReader = std::function<std::optional<ScoreBook>()>;

    ReplayLibrary(const QString& folder, Deletion deletion, Notices& notices, QObject* parent = nullptr);
    ~ReplayLibrary() override;

    /// The replays as they were last seen, latest first; nothing before the first refresh() has finished.
    const std::optional<QList<ReplayEntry>>& entries() const { return m_entries; }
    /// Looks through the folder on another thread, and then emits changed(). A file that cannot be read is left as it
    /// is, and the player is told why.
    void refresh();
    /// Refreshes, and waits for that.
    QList<ReplayEntry> list();

    /// Those of the entries that are rounds of that match, in their order.
    QList<RecordingSummary> roundsOf(GameId matchId) const;
    QString pathOf(GameId id) const { return m_index.pathOf(id); }
    bool contains(GameId id) const;
    Result<Timeline> open(GameId id) const;
    Failure exportTo(GameId id, const QString& path) const;

    /// Returns at once. Whatever reads the library afterwards waits for the write.
    void add(PackedRecording recording);
    /// Tries again to write the replays that could not be written. add() does that too.
    void retry();
    void finishWriting() const { m_writer.finish(); }
    Failure setStarred(GameId id, bool isStarred);
    Failure remove(GameId id);
    /// Deletes the dispensable replays, except the starred and those that rank in the scores. It returns at once.
    void prune(const ScoreReader& readScores);
    void finishPruning();

signals:
    void changed();

private:
    /// Does the work on the reader's thread, after the writes so far, and then passes on what the index holds.
    void updateIndex(const std::function<void()>& work);
    Failure writeUnwritten();
    Failure deleteReplay(GameId id) const;

    const Deletion m_deletion;
    Notices& m_notices;
    std::optional<QList<ReplayEntry>> m_entries;
    int m_editCount = 0; ///< Shows whether a star or a deletion has outdated what the reader found.
    QList<std::pair<GameId, QByteArray>> m_unwritten; ///< Only the writer's thread touches it.
    ReplayIndex m_index;                              ///< Only the reader's thread changes it.
    BackgroundWriter m_reader;                        ///< Apart from the writer, for which the window sometimes waits.
    mutable BackgroundWriter m_writer;
};

} // namespace stackwell
