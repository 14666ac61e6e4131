#pragma once

#include "game_time.h"

namespace stackwell {

// Speed curves are integer tables: floating point could round differently on another machine and break a replay.

Duration classicFallInterval(int level);
Duration modernFallInterval(int level);
int retroFramesPerRow(int level);

constexpr int kArcadeGravityPerRow = 256;

/// Returns the fall speed at that level, in 1/256 of a row per frame.
int arcadeGravity(int level);

} // namespace stackwell
