#pragma once

#include "game_time.h"

namespace stackwell {

/// Lock delay with a limited number of resets, for one piece.
class LockTimer {
public:
    static constexpr int kMaxResets = 15;

    constexpr LockTimer(Duration delay, int row)
        : m_delay(delay)
        , m_lowestRow(row)
    {
    }

    constexpr Deadline deadline() const { return m_deadline; }

    /// Counts a successful shift or turn as a reset. Those made before the piece first touched down are not counted.
    constexpr void countReset() { m_resets += m_hasTouchedDown ? 1 : 0; }

    /// Updates the deadline after any move of the piece. `row` is the new row of its origin.
    constexpr void follow(Time now, int row, bool resting)
    {
        if (row < m_lowestRow)
            *this = LockTimer(m_delay, row);
        m_hasTouchedDown = m_hasTouchedDown || resting;
        m_deadline = resting ? Deadline(m_resets < kMaxResets ? now + m_delay : now) : std::nullopt;
    }

    constexpr bool operator==(const LockTimer&) const = default;

private:
    Duration m_delay;
    int m_lowestRow;
    int m_resets = 0;
    bool m_hasTouchedDown = false;
    Deadline m_deadline;
};

} // namespace stackwell
