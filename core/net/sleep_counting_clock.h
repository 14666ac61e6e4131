#pragma once

#include "clock.h"

#include <memory>

namespace stackwell {

/// A clock whose steady time starts at 0, and goes on while the computer sleeps, as that of the others in a room does.
/// Its copies belong to one thread.
inline Clock sleepCountingClock(const Clock& clock)
{
    /// Smaller steps of the wall clock are corrections of the time of day.
    static constexpr Duration kShortestSleep = 500ms;
    struct State {
        ClockReading last;
        Duration counted{};
    };
    return [clock, state = std::make_shared<State>(State{clock()})] {
        const ClockReading reading = clock();
        const Duration awake = reading.steady - state->last.steady;
        const Duration inAll = reading.wall - state->last.wall;
        state->counted += inAll - awake >= kShortestSleep ? inAll : awake;
        state->last = reading;
        return ClockReading{state->counted, reading.wall};
    };
}

} // namespace stackwell
