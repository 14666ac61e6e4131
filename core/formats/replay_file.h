#pragma once

#include "result.h"
#include "timeline.h"

#include <QLatin1StringView>

#include <functional>

namespace stackwell {

constexpr QLatin1StringView kReplaySuffix(".stackwell");

/// How a replay is played through when it is read.
struct ReplayReading {
    /// Is told the share that is done, from 0 to 1, and cancels the reading by returning false.
    std::function<bool(double)> goesOn = [](double /*share*/) { return true; };
    /// A few bytes can describe days of play, so a file from elsewhere is refused if its size cannot account for its
    /// pieces.
    bool isPlayersOwn = false;
};

/// Unlike a saved game, a replay is taken whole or not at all. Errors name the file.
Result<Timeline> readReplayFile(const QString& path, const ReplayReading& reading = {});
/// Gives an error if any well does not play to the result that the file claims for it.
Failure checkClaim(const Timeline& timeline, const QString& path, const ReplayReading& reading = {});
/// Reads the file, and checks its claim.
Result<Timeline> openReplayFile(const QString& path, const ReplayReading& reading = {});

} // namespace stackwell
