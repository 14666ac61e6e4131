#pragma once

#include "range.h"

#include <cstddef>
#include <cstdint>
#include <vector>

namespace stackwell {

/// Which well of a match or a recording, counted from the left.
enum class WellIndex : std::uint8_t { First, Second };

constexpr Range kWellsInMatch{2, 8};

constexpr std::size_t indexOf(WellIndex well)
{
    return static_cast<std::size_t>(well);
}

/// The first `count` wells, in order.
inline std::vector<WellIndex> wellIndices(std::size_t count)
{
    std::vector<WellIndex> wells(count);
    for (std::size_t i = 0; i < count; ++i)
        wells[i] = static_cast<WellIndex>(i);
    return wells;
}

} // namespace stackwell
