#pragma once

#include "imported_game.h"
#include "result.h"
#include "timeline.h"

#include <QLatin1StringView>
#include <QStringList>

namespace stackwell {

constexpr QLatin1StringView kReplaySuffix(".stackwell");

/// How a replay is played through when it is read.
struct ReplayReading {

    ShareWatcher goesOn = [](double /*share*/) { return true; };
    /// A few bytes can describe days of play, so a file from elsewhere is refused if its size cannot account for its
    /// pieces.
    bool isPlayersOwn = false;
};

/// A replay that is ready to be watched.
struct OpenedReplay {
    Timeline timeline;                        ///< Of its first round.
    std::optional<RecordedRounds> imported{}; ///< If it came in another program's format.
};

/// What the names of replays look like, those of other programs included.
QStringList replayNamePatterns();
/// Those of them that other files have too. Jstris gives its replays as text, which players save under these endings.
QStringList textReplayNamePatterns();

// Errors name the file at `path`.

/// Reads a replay of Stackwell, TETR.IO or Jstris. Unlike a saved game, it is taken whole or not at all.
Result<RecordedRounds> readRounds(const QString& path, const ReplayReading& reading = {});
Result<Timeline> playThrough(Recording recording, const QString& path, const ReplayReading& reading = {});
/// Gives an error if any well does not play to the result that the file claims for it.
Failure checkClaim(const Timeline& timeline, const QString& path, const ReplayReading& reading = {});
/// Plays the round through, and checks its claim.
Result<Timeline> openRound(Recording recording, const QString& path, const ReplayReading& reading = {});
/// Opens the first round, or passes the error on.
Result<OpenedReplay> openFirstRound(Result<RecordedRounds> game, const QString& path,
                                    const ReplayReading& reading = {});
/// The first round of a file, checked.
Result<Timeline> openReplayFile(const QString& path, const ReplayReading& reading = {});

} // namespace stackwell
