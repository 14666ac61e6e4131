#pragma once

#include "recording.h"

#include <QStringList>

namespace stackwell {

/// Every mode, every rule set, every bundled set of shapes and the extreme boards, as words for setupFrom().
QStringList variedSetups();

/// Up to `keyCount` presses and releases at random times, with random handling. It ends with a GameResult.
Recording randomRecording(Setup setup, Seed seed, int keyCount);

/// Plays like a plain, steady player, so that games last and rows clear: each piece goes where it lies lowest.
Recording steadyRecording(Setup setup, int pieceCount, Duration timePerKey = 100ms);

/// Practice that is left alone at the fastest fall. Its closing record claims no result.
Recording unattendedPractice(Duration length);

} // namespace stackwell
