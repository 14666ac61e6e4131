#pragma once

#include "recording_format.h"

#include <QDateTime>
#include <QList>
#include <QString>

#include <atomic>
#include <map>

namespace stackwell {

struct ReplayEntry {
    RecordingSummary summary;
    bool isStarred = false;
};

/// What the replays in a folder say about themselves. Each is read once, and again only if its file changes.
class ReplayIndex {
public:
    explicit ReplayIndex(QString folder)
        : m_folder(std::move(folder))
    {
    }

    QString pathOf(GameId id) const;
    /// A star is an empty file, so that two running copies never write to the same one.
    QString starPathOf(GameId id) const;

    /// Brings the index up to date. Returns false if it has been abandoned.
    bool scan();
    /// Makes every scan give up, so that the program can end. Safe to call from any thread.
    void abandon() { m_isAbandoned = true; }
    /// Latest first.
    QList<ReplayEntry> entries() const;
    /// Why the other files could not be read.
    QList<Error> problems() const;

private:
    struct File {
        QDateTime modified;
        qint64 size;
        Result<RecordingSummary> summary;
        bool isStarred = false;
    };

    Result<RecordingSummary> summaryOf(GameId id) const;

    const QString m_folder;
    std::map<GameId, File> m_files;
    std::atomic<bool> m_isAbandoned = false;
};

} // namespace stackwell
