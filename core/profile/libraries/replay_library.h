#pragma once

#include "background_writer.h"
#include "recording_format.h"
#include "timeline.h"

#include <QObject>

namespace stackwell {

class ScoreBook;

constexpr qsizetype kRecentReplaysKept = 50;

struct ReplayEntry {
    RecordingSummary summary;
    bool isStarred = false;
};

/// Finished games, one file each, named by id.
class ReplayLibrary : public QObject {
    Q_OBJECT

public:
    ReplayLibrary(QString folder, Notices& notices, QObject* parent = nullptr);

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
    /// Keeps the latest, the starred and those that rank in the book. Like add(), it returns at once.
    void prune(const ScoreBook& book);

signals:
    void changed();

private:
    QString pathOf(GameId id) const;
    /// A star is an empty file, so that two running copies never write to the same one.
    QString starPathOf(GameId id) const;
    /// Latest first.
    QList<GameId> ids() const;

    const QString m_folder;
    Notices& m_notices;
    mutable BackgroundWriter m_writer;
};

} // namespace stackwell
