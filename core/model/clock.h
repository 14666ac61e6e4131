#pragma once

#include "game_time.h"

#include <functional>

namespace stackwell {

struct ClockReading {
    Duration steady; ///< Never jumps, and times the game. On most systems it stops while the computer sleeps.
    Duration wall;   ///< Keeps running while the computer sleeps, which is how sleep is detected.
};

/// The source of the current time. Tests pass a clock that they advance themselves.
using Clock = std::function<ClockReading()>;

inline ClockReading readSystemClock()
{
    using namespace std::chrono;
    return {duration_cast<Duration>(steady_clock::now().time_since_epoch()),
            duration_cast<Duration>(system_clock::now().time_since_epoch())};
}

} // namespace stackwell
