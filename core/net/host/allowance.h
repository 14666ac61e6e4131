#pragma once

#include "game_time.h"

#include <algorithm>
#include <cstdint>

namespace stackwell {

struct RateLimit {
    std::int64_t perSecond;
    std::int64_t atOnce;
};

/// Tells whether someone keeps within a RateLimit.
class Allowance {
public:
    explicit Allowance(RateLimit limit)
        : m_limit(limit)
    {
    }

    /// False once that is too much.
    bool spend(std::int64_t amount, Duration now)
    {
        m_paidOffAt = std::max(m_paidOffAt, now) + timeFor(amount);
        return m_paidOffAt - now <= timeFor(m_limit.atOnce);
    }

private:
    Duration timeFor(std::int64_t amount) const { return Duration(1s) * amount / m_limit.perSecond; }

    RateLimit m_limit;
    Duration m_paidOffAt{};
};

} // namespace stackwell
