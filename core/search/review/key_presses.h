#pragma once

#include "finesse.h"
#include "played_moves.h"

namespace stackwell {

/// The shifts and turns that the player pressed for that move, after any hold.
Route pressesMade(const Timeline& timeline, const PlayedMove& move);
/// The fewest that would have done.
Route pressesNeeded(const Timeline& timeline, const PlayedMove& move);

} // namespace stackwell
