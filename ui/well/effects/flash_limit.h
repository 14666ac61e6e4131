#pragma once

#include "game_time.h"

#include <algorithm>
#include <array>
#include <optional>

namespace stackwell {

/// Keeps a screen from flashing more than three times a second, which can bring on seizures.
class FlashLimit {
public:
    /// Returns whether a flash is allowed now, and counts it if so.
    bool allows(Duration now)
    {
        if (m_latest.front() && now - *m_latest.front() <= 1s)
            return false;
        std::shift_left(m_latest.begin(), m_latest.end(), 1);
        m_latest.back() = now;
        return true;
    }

private:
    std::array<std::optional<Duration>, 3> m_latest; ///< The times of the last three flashes, oldest first.
};

} // namespace stackwell
