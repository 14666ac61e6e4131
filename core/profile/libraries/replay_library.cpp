#include "replay_library.h"

#include "notices.h"
#include "replay_file.h"
#include "replay_pruning.h"
#include "safe_files.h"
#include "score_book.h"
#include "text_input.h"

#include <QCoreApplication>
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

ReplayLibrary::ReplayLibrary(const QString& folder, Deletion deletion, Notices& notices, QObject* parent)
    : QObject(parent)
    , m_deletion(deletion)
    , m_notices(notices)
    , m_index(folder)
    , m_reader(notices)
    , m_writer(notices, BackgroundWriter::Repeats::Reported)
{
}

ReplayLibrary::~ReplayLibrary()
{
    m_index.abandon();
}

void ReplayLibrary::refresh()
{
    updateIndex([] {});
}

QList<ReplayEntry> ReplayLibrary::list()
{
    refresh();
    finishPruning();
    QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    return m_entries.value();
}

QList<RecordingSummary> ReplayLibrary::roundsOf(GameId matchId) const
{
    QList<RecordingSummary> rounds;
    const QList<ReplayEntry> all = m_entries.value_or(QList<ReplayEntry>());
    for (const ReplayEntry& entry : all) {
        if (entry.summary.match && entry.summary.match->matchId == matchId)
            rounds.append(entry.summary);
    }
    std::ranges::stable_sort(rounds, {}, [](const RecordingSummary& round) { return round.match.value().number; });
    return rounds;
}

bool ReplayLibrary::contains(GameId id) const
{
    finishWriting();
    return QFile::exists(pathOf(id));
}

Result<Timeline> ReplayLibrary::open(GameId id) const
{
    finishWriting();
    return openReplayFile(pathOf(id), {.isPlayersOwn = true});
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
        m_unwritten.append({recording.id, encodeRecording(recording, written)});
        return writeUnwritten();
    });
}

void ReplayLibrary::retry()
{
    m_writer.enqueue([this] { return writeUnwritten(); });
}

Failure ReplayLibrary::writeUnwritten()
{
    for (; !m_unwritten.isEmpty(); m_unwritten.removeFirst()) {
        if (Failure failure = writeAtomically(pathOf(m_unwritten.first().first), m_unwritten.first().second))
            return failure;
    }
    return std::nullopt;
}

Failure ReplayLibrary::setStarred(GameId id, bool isStarred)
{
    finishWriting();
    const QString star = m_index.starPathOf(id);
    if (Failure failure = isStarred ? writeAtomically(star, {}) : removeIfThere(star))
        return failure;
    ++m_editCount;
    if (m_entries) {
        for (ReplayEntry& entry : *m_entries)
            entry.isStarred = entry.summary.id == id ? isStarred : entry.isStarred;
    }
    emit changed();
    return std::nullopt;
}

Failure ReplayLibrary::remove(GameId id)
{
    finishWriting();
    if (Failure failure = deleteReplay(id))
        return failure;
    if (m_entries)
        m_entries->removeIf([id](const ReplayEntry& entry) { return entry.summary.id == id; });
    return setStarred(id, false);
}

void ReplayLibrary::prune(const ScoreReader& readScores)
{
    updateIndex([this, readScores] {
        const std::optional<ScoreBook> book = readScores();
        if (!book || !m_index.scan())
            return;
        // A file that cannot be read says nothing of its worth, and stays.
        QList<RecordingSummary> replays;
        for (const ReplayEntry& entry : m_index.entries())
            replays.prepend(entry.summary);
        std::set<GameId> dispensable = dispensableReplays(replays);
        for (const TableId& table : book->tables().keys()) {
            for (const ScoreEntry& entry : book->ranking(table))
                dispensable.erase(entry.id);
        }
        for (const GameId id : dispensable) {
            if (!QFile::exists(m_index.starPathOf(id)))
                deleteReplay(id);
        }
    });
}

void ReplayLibrary::finishPruning()
{
    m_writer.finish();
    m_reader.finish();
}

void ReplayLibrary::updateIndex(const std::function<void()>& work)
{
    const auto update = [this, work, editCount = m_editCount] {
        work();
        if (!m_index.scan())
            return;
        const auto adopt = [this, editCount, entries = m_index.entries(), problems = m_index.problems()] {
            if (editCount != m_editCount)
                return refresh();
            m_entries = entries;
            for (const Error& problem : problems)
                m_notices.tell(problem.message());
            emit changed();
        };
        QMetaObject::invokeMethod(this, adopt, Qt::QueuedConnection);
    };
    m_writer.run([this, update] { m_reader.run(update); });
}

Failure ReplayLibrary::deleteReplay(GameId id) const
{
    return m_deletion == Deletion::ToTrash && QFile::moveToTrash(pathOf(id)) ? Failure() : removeIfThere(pathOf(id));
}

} // namespace stackwell
