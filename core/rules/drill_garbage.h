#pragma once

#include "game_time.h"
#include "range.h"

#include <array>

namespace stackwell {

constexpr Range kCheeseRange{0, 10};
constexpr Range kGarbagePerMinuteRange{0, 300};
constexpr Range kBackfireRangePercent{0, 200};
constexpr Range kWaitingRowsRange{0, 20};

/// The garbage that a well gets without a rival, in Practice and in lessons.
struct DrillGarbage {
    int waitingRows = 0; ///< At the start.
    int cheeseRows = 0;  ///< The board is topped up to this many rows of garbage, each with its gap somewhere else.
    int rowsPerMinute = 0;
    int backfirePercent = 0; ///< How much of the player's own attack comes back.

    /// Whether any of it waits before it rises.
    bool waits() const { return waitingRows > 0 || rowsPerMinute > 0 || backfirePercent > 0; }

    /// The first instant after `now` at which timed garbage arrives.
    Deadline nextArrival(Time now) const
    {
        return rowsPerMinute > 0 ? Deadline((std::max(now, Time()) / period() + 1) * period()) : std::nullopt;
    }

    int rowsArrivingAt(Time now) const
    {
        const bool isDue = rowsPerMinute > 0 && now > Time() && now % period() == Duration();
        return isDue ? kAttacks[now / period() % kAttacks.size()] : 0;
    }

    bool operator==(const DrillGarbage&) const = default;

private:
    /// The timed attacks take these sizes in turn.
    static constexpr std::array kAttacks{3, 2, 4, 1};
    /// The time between them at one row a minute, as they have two and a half rows on average.
    static constexpr Duration kLongestPeriod = 150s;

    Duration period() const { return kLongestPeriod / rowsPerMinute; }
};

} // namespace stackwell
