#pragma once

#include "recording_format.h"

#include <QList>

#include <set>

namespace stackwell {

constexpr qsizetype kRecentReplaysKept = 50;

/// The replays that are neither among the latest nor among the best of their table. It goes by what the replays
/// themselves say, because the high scores may be missing and a copied file's time says nothing.
std::set<GameId> dispensableReplays(QList<RecordingSummary> replays);

} // namespace stackwell
