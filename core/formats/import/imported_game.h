#pragma once

#include "recording.h"
#include "result.h"

#include <QDateTime>

#include <functional>
#include <vector>

namespace stackwell {

/// How long the rounds of one imported file may last together.
constexpr Duration kLongestImport = 10h;

/// Is told the share that is done, from 0 to 1, and cancels the work by returning false.
using ShareWatcher = std::function<bool(double)>;

/// The rounds of a match, or one game.
struct RecordedRounds {
    std::vector<Recording> rounds; ///< At least one.
    QDateTime played;              ///< Invalid if the file does not say.
    bool isImported = true;        ///< False for a replay of Stackwell's own format.

    QDateTime dateToStore() const { return played.isValid() ? played : QDateTime::currentDateTimeUtc(); }
};

/// Tells by a quick look whether the text is meant as a replay of TETR.IO or Jstris.
bool isOtherProgramsReplay(const QString& text);

/// Plays such a replay by its own program's rules. The same game always gets the same ids, however its file was saved.
Result<RecordedRounds> importReplay(const QString& text, const ShareWatcher& goesOn);

Error readingCancelled();
Error importTooLong();

} // namespace stackwell
