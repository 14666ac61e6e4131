#pragma once

#include "game_time.h"

#include <functional>

namespace stackwell {

struct ClockReading {
    Duration steady; ///< Never jumps, and times the game. On most systems it stands still while they sleep.
    Duration wall;   ///< Runs on through sleep, which is how sleep is noticed.
};

/// Tests pass one that they move by hand.
using Clock = std::function<ClockReading()>;

inline ClockReading readSystemClock()
{
    using namespace std::chrono;
    return {duration_cast<Duration>(steady_clock::now().time_since_epoch()),
            duration_cast<Duration>(system_clock::now().time_since_epoch())};
}

} // namespace stackwell
