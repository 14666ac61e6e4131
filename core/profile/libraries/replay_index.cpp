#include "replay_index.h"

#include "recording_description.h"
#include "replay_file.h"
#include "text_input.h"

#include <QDir>
#include <QFile>
#include <QSet>

#include <algorithm>

namespace stackwell {

QString ReplayIndex::pathOf(GameId id) const
{
    return m_folder + u'/' + formatGameId(id) + kReplaySuffix;
}

QString ReplayIndex::starPathOf(GameId id) const
{
    return m_folder + u'/' + formatGameId(id) + u".starred"_s;
}

bool ReplayIndex::scan()
{
    const QFileInfoList found = QDir(m_folder).entryInfoList(QDir::Files, QDir::Unsorted);
    QSet<QString> paths;
    for (const QFileInfo& file : found)
        paths.insert(file.filePath());

    std::map<GameId, File> before = std::exchange(m_files, {});
    for (const QFileInfo& file : found) {
        const std::optional<GameId> id = parseGameId(file.completeBaseName());
        if (!id || !file.fileName().endsWith(kReplaySuffix) || m_isAbandoned)
            continue;
        auto known = before.extract(*id);
        if (known && known.mapped().summary && known.mapped().size == file.size()
            && known.mapped().modified == file.lastModified())
            m_files.insert(std::move(known));
        else
            m_files.emplace(*id, File{file.lastModified(), file.size(), summaryOf(*id)});
        m_files.at(*id).isStarred = paths.contains(starPathOf(*id));
    }
    return !m_isAbandoned;
}

QList<ReplayEntry> ReplayIndex::entries() const
{
    QList<ReplayEntry> all;
    for (const auto& [id, file] : m_files) {
        if (file.summary)
            all.append({*file.summary, file.isStarred});
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const ReplayEntry& a, const ReplayEntry& b) { return a.summary.written > b.summary.written; });
    return all;
}

QList<Error> ReplayIndex::problems() const
{
    QList<Error> all;
    for (const auto& [id, file] : m_files) {
        // Another copy may just have pruned it.
        if (!file.summary && QFile::exists(pathOf(id)))
            all.append(file.summary.error().inFile(pathOf(id)));
    }
    return all;
}

Result<RecordingSummary> ReplayIndex::summaryOf(GameId id) const
{
    const Result<QByteArray> bytes = readFile(pathOf(id), kMaxRecordingBytes);
    Result<RecordingSummary> summary = bytes ? decodeRecordingSummary(*bytes) : bytes.error();
    if (summary)
        summary->id = id;
    return summary;
}

} // namespace stackwell
