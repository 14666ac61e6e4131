#include "replay_library.h"

#include "notices.h"
#include "replay_file.h"
#include "safe_files.h"
#include "score_book.h"
#include "text_input.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <optional>
#include <set>

namespace stackwell {

namespace {

Failure removeIfThere(const QString& path)
{
    return QFile::remove(path) || !QFile::exists(path) ? Failure() : explainWriteFailure(path);
}

} // namespace

ReplayLibrary::ReplayLibrary(QString folder, Deletion deletion, Notices& notices, QObject* parent)
    : QObject(parent)
    , m_folder(std::move(folder))
    , m_deletion(deletion)
    , m_notices(notices)
    , m_pruner(notices)
    , m_writer(notices)
{
}

QList<ReplayEntry> ReplayLibrary::list() const
{
    finishWriting();
    QList<ReplayEntry> entries;
    for (const GameId id : ids()) {
        // One that is gone by now has just been pruned.
        if (const Result<RecordingSummary> summary = summaryOf(id))
            entries.append({*summary, QFile::exists(starPathOf(id))});
        else if (QFile::exists(pathOf(id)))
            m_notices.tell(summary.error().inFile(pathOf(id)).message());
    }
    std::stable_sort(entries.begin(), entries.end(),
                     [](const ReplayEntry& a, const ReplayEntry& b) { return a.summary.written > b.summary.written; });
    return entries;
}

bool ReplayLibrary::contains(GameId id) const
{
    finishWriting();
    return QFile::exists(pathOf(id));
}

Result<Timeline> ReplayLibrary::open(GameId id) const
{
    finishWriting();
    return openReplayFile(pathOf(id));
}

Failure ReplayLibrary::exportTo(GameId id, const QString& path) const
{
    finishWriting();
    const Result<QByteArray> bytes = readFile(pathOf(id), kMaxRecordingBytes);
    return bytes ? writeAtomically(path, *bytes) : bytes.error();
}

void ReplayLibrary::add(PackedRecording recording)
{
    m_writer.enqueue([this, recording = std::move(recording), written = QDateTime::currentDateTimeUtc()] {
        return writeAtomically(pathOf(recording.id), encodeRecording(recording, written));
    });
    emit changed();
}

Failure ReplayLibrary::setStarred(GameId id, bool isStarred)
{
    finishWriting();
    Failure failure = isStarred ? writeAtomically(starPathOf(id), {}) : removeIfThere(starPathOf(id));
    emit changed();
    return failure;
}

Failure ReplayLibrary::remove(GameId id)
{
    finishWriting();
    const Failure failure = deleteReplay(id);
    return failure ? failure : setStarred(id, false);
}

void ReplayLibrary::prune(const ScoreBook& book)
{
    std::set<GameId> ranking;
    for (const TableId& table : book.tables().keys()) {
        for (const ScoreEntry& entry : book.ranking(table))
            ranking.insert(entry.id);
    }
    const auto deleteDispensable = [this, ranking] {
        QList<RecordingSummary> replays;
        for (const GameId id : ids()) {
            // A file that cannot be read says nothing of its worth, and stays.
            if (const auto known = m_knownToPruner.find(id); known != m_knownToPruner.end())
                replays.append(known->second);
            else if (const Result<RecordingSummary> summary = summaryOf(id))
                replays.append(m_knownToPruner[id] = *summary);
        }
        for (const GameId id : dispensableReplays(replays)) {
            if (!ranking.contains(id) && !QFile::exists(starPathOf(id)) && !deleteReplay(id))
                m_knownToPruner.erase(id);
        }
    };
    // By way of the writer, so that the replay which was just added counts.
    m_writer.run([this, deleteDispensable] { m_pruner.run(deleteDispensable); });
}

void ReplayLibrary::finishPruning()
{
    m_writer.finish();
    m_pruner.finish();
}

Result<RecordingSummary> ReplayLibrary::summaryOf(GameId id) const
{
    const Result<QByteArray> bytes = readFile(pathOf(id), kMaxRecordingBytes);
    Result<RecordingSummary> summary = bytes ? decodeRecordingSummary(*bytes) : bytes.error();
    if (summary)
        summary->id = id;
    return summary;
}

Failure ReplayLibrary::deleteReplay(GameId id) const
{
    return m_deletion == Deletion::ToTrash && QFile::moveToTrash(pathOf(id)) ? Failure() : removeIfThere(pathOf(id));
}

QString ReplayLibrary::pathOf(GameId id) const
{
    return m_folder + u'/' + formatGameId(id) + kReplaySuffix;
}

QString ReplayLibrary::starPathOf(GameId id) const
{
    return m_folder + u'/' + formatGameId(id) + u".starred"_s;
}

QList<GameId> ReplayLibrary::ids() const
{
    QList<GameId> all;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({u'*' + QString(kReplaySuffix)}, QDir::Files)) {
        if (const std::optional<GameId> id = parseGameId(file.completeBaseName()))
            all.append(*id);
    }
    return all;
}

} // namespace stackwell
