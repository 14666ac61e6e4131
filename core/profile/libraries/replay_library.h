#pragma once

#include "background_writer.h"
#include "recording_format.h"
#include "replay_pruning.h"
#include "storage_paths.h"
#include "timeline.h"

#include <QObject>

#include <map>

namespace stackwell {

class ScoreBook;

struct ReplayEntry {
    RecordingSummary summary;
    bool isStarred = false;
};

/// Finished games, one file each, named by id.
class ReplayLibrary : public QObject {
    Q_OBJECT

public:
    ReplayLibrary(QString folder, Deletion deletion, Notices& notices, QObject* parent = nullptr);

    /// Latest first. A file that cannot be read is left as it is, and the player is told why.
    QList<ReplayEntry> list() const;
    bool contains(GameId id) const;
    Result<Timeline> open(GameId id) const;
    Failure exportTo(GameId id, const QString& path) const;

    /// Returns at once. Whatever reads the library afterwards waits for the write.
    void add(PackedRecording recording);
    void finishWriting() const { m_writer.finish(); }
    Failure setStarred(GameId id, bool isStarred);
    Failure remove(GameId id);
    /// Deletes the dispensable replays, except the starred and those that rank in the book. It returns at once.
    void prune(const ScoreBook& book);
    void finishPruning();

signals:
    void changed();

private:
    QString pathOf(GameId id) const;
    /// A star is an empty file, so that two running copies never write to the same one.
    QString starPathOf(GameId id) const;
    QList<GameId> ids() const;
    Result<RecordingSummary> summaryOf(GameId id) const;
    Failure deleteReplay(GameId id) const;

    const QString m_folder;
    const Deletion m_deletion;
    Notices& m_notices;
    /// Pruning reads every replay, so it has a thread of its own, for which no reader waits. Only that touches this.
    std::map<GameId, RecordingSummary> m_knownToPruner;
    BackgroundWriter m_pruner;
    mutable BackgroundWriter m_writer;
};

} // namespace stackwell
