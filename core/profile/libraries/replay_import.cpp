#include "replay_import.h"

#include "recording_format.h"
#include "replay_file.h"
#include "replay_library.h"
#include "safe_files.h"
#include "text_input.h"

#include <QDirIterator>
#include <QFileInfo>

#include <algorithm>

namespace stackwell {

namespace {

/// Most text files in a folder are no replays, and are passed over without a complaint.
bool isMeantAsReplay(const QFileInfo& file)
{
    if (!QDir::match(textReplayNamePatterns(), file.fileName()))
        return true;
    const Result<QByteArray> bytes = readFile(file.filePath(), kMaxRecordingBytes);
    return bytes && isOtherProgramsReplay(decodeText(*bytes));
}

QStringList replayFilesAt(const QStringList& paths, const ShareWatcher& goesOn)
{
    QStringList files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files.append(path);
            continue;
        }
        for (QDirIterator found(path, replayNamePatterns(), QDir::Files, QDirIterator::Subdirectories);
             found.hasNext() && goesOn(0);) {
            if (isMeantAsReplay(found.nextFileInfo()))
                files.append(found.filePath());
        }
    }
    files.sort();
    return files;
}

Result<RecordedRounds> readCheckedRounds(const QString& path, const ReplayReading& reading)
{
    Result<RecordedRounds> game = readRounds(path, reading);
    if (!game || game->isImported)
        return game;
    const Result<Timeline> played = openRound(game->rounds.front(), path, reading);
    return played ? std::move(game) : played.error();
}

bool hasUnverifiedWell(const Recording& round)
{
    return std::ranges::any_of(round.wells, &Player::isUnverified, &WellRecording::player);
}

} // namespace

Result<ImportOutcome> keepImport(const RecordedRounds& game, const ReplayLibrary& library)
{
    ImportOutcome outcome = ImportOutcome::AlreadyThere;
    const QDateTime date = game.dateToStore();
    for (const Recording& round : game.rounds) {
        if (QFileInfo::exists(library.pathOf(round.id)))
            continue;
        if (const Failure failure = writeAtomically(library.pathOf(round.id), encodeRecording(round, date)))
            return *failure;
        outcome = ImportOutcome::Added;
    }
    return outcome;
}

ImportReport importFiles(const QStringList& paths, const ReplayLibrary& library, const ShareWatcher& goesOn)
{
    ImportReport report;
    const QStringList files = replayFilesAt(paths, goesOn);
    for (qsizetype done = 0; done < files.size(); ++done) {
        const auto goesOnInFile = [&](double share) {
            return goesOn((static_cast<double>(done) + share) / static_cast<double>(files.size()));
        };
        const Result<RecordedRounds> game = readCheckedRounds(files[done], {goesOnInFile});
        if (!goesOnInFile(1))
            break;
        const Result<ImportOutcome> outcome = game ? keepImport(*game, library) : game.error();
        if (!outcome) {
            report.refused.append(outcome.error());
        } else if (*outcome == ImportOutcome::AlreadyThere) {
            ++report.alreadyThere;
        } else {
            ++report.added;
            report.unverified += std::ranges::any_of(game->rounds, hasUnverifiedWell) ? 1 : 0;
        }
    }
    return report;
}

} // namespace stackwell
