#pragma once

#include "imported_game.h"
#include "result.h"

#include <QList>
#include <QStringList>

namespace stackwell {

class ReplayLibrary;

// These only write the library's files, so any thread may call them. Refresh the library afterwards.

enum class ImportOutcome : std::uint8_t { Added, AlreadyThere };

Result<ImportOutcome> keepImport(const RecordedRounds& game, const ReplayLibrary& library);

/// The counts are of games, and a match is one game.
struct ImportReport {
    int added = 0;
    int alreadyThere = 0;
    int unverified = 0; ///< Among the added ones.
    QList<Error> refused;
};

/// A folder stands for the replays in it and below it. What was imported before a cancellation is kept.
ImportReport importFiles(const QStringList& paths, const ReplayLibrary& library, const ShareWatcher& goesOn);

} // namespace stackwell
