#include "saved_games.h"

#include "replay_file.h"
#include "safe_files.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace stackwell {

SavedGames::SavedGames(QString folder, Notices& notices)
    : m_folder(std::move(folder))
    , m_notices(notices)
    , m_writer(notices)
{
}

QList<RecordingSummary> SavedGames::list()
{
    m_writer.finish();
    QList<RecordingSummary> games;
    for (const QFileInfo& file : QDir(m_folder).entryInfoList({u'*' + QString(kReplaySuffix)}, QDir::Files)) {
        const std::optional<GameId> id = parseGameId(file.completeBaseName());
        if (!id || m_claims.contains(*id) || isLockedByAnyCopy(file.filePath()))
            continue;
        if (const std::optional<RecordingSummary> summary = summaryOf(file.filePath()); summary && summary->id == id)
            games.append(*summary);
    }
    std::sort(games.begin(), games.end(),
              [](const RecordingSummary& a, const RecordingSummary& b) { return a.written > b.written; });
    return games;
}

Result<Recording> SavedGames::read(GameId id) const
{
    const Result<QByteArray> bytes = readFile(pathOf(id), kMaxRecordingBytes);
    Result<DecodedRecording> decoded = bytes ? decodeRecording(*bytes) : bytes.error();
    if (!decoded)
        return decoded.error().inFile(pathOf(id));
    return std::move(decoded->recording);
}

Result<Recording> SavedGames::claim(GameId id)
{
    m_writer.finish();
    const QString path = pathOf(id);
    // A read-only folder takes no lock, and its games can be played all the same.
    auto lock = lockAgainstOtherCopies(path, 0ms);
    if (!lock && isLockedByAnyCopy(path))
        return lock.error();
    const Result<QByteArray> bytes = readFile(path, kMaxRecordingBytes);
    if (!bytes)
        return bytes.error();
    Result<DecodedRecording> decoded = decodeRecording(*bytes);
    if (!decoded)
        return decoded.error().inFile(path);
    if (decoded->damage && !m_notices.fileIsDamaged(path, *bytes, {*decoded->damage}))
        return explainWriteFailure(path);
    m_claims[id].lock = lock ? std::move(*lock) : nullptr;
    return std::move(decoded->recording);
}

void SavedGames::save(PackedRecording recording)
{
    m_writer.enqueue([this, recording = std::move(recording)] {
        Failure failure = write(recording);
        m_claims[recording.id].lastFailure = failure;
        return failure;
    });
}

void SavedGames::release(GameId id)
{
    m_writer.run([this, id] { m_claims.erase(id); });
}

void SavedGames::discard(GameId id)
{
    m_writer.run([this, id] {
        if (m_claims.contains(id) || !isLockedByAnyCopy(pathOf(id)))
            QFile::remove(pathOf(id));
    });
}

Failure SavedGames::lastFailure(GameId id)
{
    m_writer.finish();
    const auto claim = m_claims.find(id);
    return claim == m_claims.end() ? std::nullopt : claim->second.lastFailure;
}

QString SavedGames::pathOf(GameId id) const
{
    return m_folder + u'/' + formatGameId(id) + kReplaySuffix;
}

std::optional<RecordingSummary> SavedGames::summaryOf(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, kMaxRecordingBytes);
    if (!bytes) {
        m_notices.tell(bytes.error().message());
        return std::nullopt;
    }
    const Result<RecordingSummary> summary = decodeRecordingSummary(*bytes);
    if (summary)
        return *summary;
    if (isFromNewerVersion(*bytes))
        m_notices.tell(summary.error().inFile(path).message());
    else if (m_notices.fileIsDamaged(path, *bytes, {summary.error()}))
        QFile::remove(path);
    return std::nullopt;
}

Failure SavedGames::write(const PackedRecording& recording)
{
    const QString path = pathOf(recording.id);
    if (std::unique_ptr<QLockFile>& lock = m_claims[recording.id].lock; !lock) {
        if (Failure failure = lockAgainstOtherCopies(path, 0ms).assignTo(lock))
            return failure;
    }
    return writeAtomically(path, encodeRecording(recording, QDateTime::currentDateTimeUtc()));
}

} // namespace stackwell
