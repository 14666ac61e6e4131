#pragma once

#include "rotation.h"

namespace stackwell {

/// The Super Rotation System's kicks for a shape that turns in a box of that side: 2 for O, 4 for I, 3 for the rest.
Kicks srsKicks(int sideCells, KickSet kickSet, Orientation from, Orientation to);

} // namespace stackwell
