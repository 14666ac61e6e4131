#pragma once

namespace stackwell {

/// The whole numbers from `min` to `max`, both included.
struct Range {
    int min = 0;
    int max = 0;

    constexpr bool contains(long long value) const { return value >= min && value <= max; }
    constexpr bool offersChoice() const { return min < max; }
};

} // namespace stackwell
