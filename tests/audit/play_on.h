#pragma once

#include "review.h"

namespace stackwell {

/// How a game goes when the engine plays on after that move, with the unseen pieces and the garbage drawn from the
/// seed. It is what the mode pays for on the way, plus what the engine makes of the stack.
float outcomeOfPlayingOn(const Position& start, const Decision& first, Aim aim, Seed seed);

} // namespace stackwell
