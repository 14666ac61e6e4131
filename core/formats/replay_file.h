#pragma once

#include "result.h"
#include "timeline.h"

#include <QLatin1StringView>

namespace stackwell {

constexpr QLatin1StringView kReplaySuffix(".stackwell");

/// Unlike a saved game, a replay is taken whole or not at all. Errors name the file.
Result<Timeline> readReplayFile(const QString& path);
/// Gives an error if any well does not play to the result that the file claims for it.
Failure checkClaim(const Timeline& timeline, const QString& path);
/// Reads the file, and checks its claim.
Result<Timeline> openReplayFile(const QString& path);

} // namespace stackwell
