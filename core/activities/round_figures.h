#pragma once

#include "timeline.h"

#include <vector>

namespace stackwell {

/// What each well did in one round.
struct RoundFigures {
    /// `round` plays the first well, and has the records of all.
    explicit RoundFigures(Timeline round);

    Timeline firstWell;
    int number;
    std::vector<Tally> tallies;
    std::vector<Duration> times; ///< How long each well lasted.
    std::vector<int> places;     ///< Empty if the round was broken off.
};

} // namespace stackwell
