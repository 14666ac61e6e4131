#pragma once

#include "well_index.h"

#include <array>
#include <cstdint>
#include <optional>

namespace stackwell {

/// Where each of two people sits who share a keyboard. It decides their keys, their pad and their handling.
enum class Side : std::uint8_t { Left, Right };

inline constexpr std::array kSides{Side::Left, Side::Right};

constexpr Side sideOf(WellIndex well)
{
    return well == WellIndex::First ? Side::Left : Side::Right;
}

} // namespace stackwell
