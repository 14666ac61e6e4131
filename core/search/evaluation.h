#pragma once

#include "kernels.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace stackwell {

// Rates how good a stack is. Nothing here has external linkage, because it is compiled for several kinds of processor.
namespace {

inline constexpr int kHalfHeightRows = 10;
inline constexpr int kNearTopRows = 15;
inline constexpr int kMostCoverCounted = 6;
inline constexpr int kMostWellDepthCounted = 8;

constexpr Column skyOf(Column column)
{
    return ~column & (column - 1);
}

/// Finds a T-spin slot that a T can reach from above. If there is none, the returned Spot has Spin::None.
inline Spot findSlot(const Stack& stack)
{
    // The columns are padded with three columns of wall on each side.
    constexpr int kWall = 3;
    std::array<Column, kStackWidth + 2 * kWall> filled{};
    filled.fill(~Column{0});
    std::ranges::copy(stack.columns, filled.begin() + kWall);
    const auto spotAt = [](Orientation orientation, int x, Column rows) {
        return Spot{orientation, static_cast<std::uint8_t>(x - kWall),
                    static_cast<std::uint8_t>(std::countl_zero(rows)), Spin::Full};
    };
    // Shifting a Column left by one gives each row the bit of the row above it.
    for (int x = kWall; x < kStackWidth + kWall; ++x) {
        const Column here = filled[x];
        for (const int side : {-1, 1}) {
            const Column open = filled[x + side];
            const Column other = filled[x - side];
            // A slot for a T that points down: both lower corners are filled, and one upper corner overhangs.
            const Column notch = skyOf(here) >> 1U & skyOf(open) & open >> 1U & ~other & other >> 1U & other << 1U;
            if (notch != 0)
                return spotAt(Orientation::Reversed, x, notch);
            // A slot for a T that points sideways, two rows under a ledge: the T slides along the ledge and is kicked
            // down.
            const Column entrance = (skyOf(open) & skyOf(filled[x + 2 * side]) & skyOf(filled[x + 3 * side]) & ~here)
                << 2U;
            const Column hollow = ~(here | here << 1U | here >> 1U | open | rowBit(0)) & here << 3U & open << 1U;
            const Column cave = entrance & hollow & other << 1U & other >> 1U & (open >> 1U | here >> 2U | rowBit(1));
            if (cave != 0)
                return spotAt(side > 0 ? Orientation::Right : Orientation::Left, x, cave);
        }
    }
    return {};
}

inline float evaluateSurface(const Stack& stack, const Weights& weights)
{
    std::array<int, kStackWidth> heights{};
    int well = 0;
    int holes = 0;
    int cover = 0;
    int rowChanges = 0;
    Column left = ~Column{0};
    for (int x = 0; x < kStackWidth; ++x) {
        const Column column = stack.columns[x];
        heights[x] = heightOf(column);
        well = heights[x] < heights[well] ? x : well;
        rowChanges += std::popcount(column ^ std::exchange(left, column));
        const Column hidden = ~(column | skyOf(column));
        holes += std::popcount(hidden);
        cover += hidden == 0
            ? 0
            : std::min(kMostCoverCounted, std::popcount(column & (rowBit(std::countl_zero(hidden)) - 1)));
    }
    // Even an empty row has two changes, at the walls, so those are subtracted.
    rowChanges += std::popcount(~left) - 2 * kStackRows;

    Column ready = ~Column{0};
    int bumps = 0;
    int steepBumps = 0;
    for (int x = 0, before = heights[well == 0 ? 1 : 0]; x < kStackWidth; ++x) {
        if (x == well)
            continue;
        ready &= stack.columns[x];
        const int step = heights[x] - std::exchange(before, heights[x]);
        bumps += std::abs(step);
        steepBumps += step * step;
    }
    const int wellDepth =
        std::min(kMostWellDepthCounted, std::countl_one(ready << std::min(heights[well], kStackRows - 1)));
    const int offCenter = std::abs(2 * well - (kStackWidth - 1)) / 2;

    using enum Feature;
    const auto of = [&](Feature feature, int amount) { return weights[feature] * static_cast<float>(amount); };
    return of(Holes, holes) + of(Cover, cover) + of(RowChanges, rowChanges) + of(Bumps, bumps)
        + of(SteepBumps, steepBumps) + of(WellDepth, wellDepth) + of(WellOffCenter, offCenter);
}

STACKWELL_FLATTEN inline float evaluateStack(const Stack& stack, const Weights& weights, Outlook outlook)
{
    const int height = stack.height() + outlook.incomingRows;
    float value = weights[Feature::HeightAboveHalf] * static_cast<float>(std::max(0, height - kHalfHeightRows))
        + weights[Feature::HeightNearTop] * static_cast<float>(std::max(0, height - kNearTopRows));

    // Rate the stack as if a T had filled each slot; otherwise the slot's overhang would count as a hole.
    Stack rest = stack;
    for (int spins = 0; spins < outlook.spinsToCome; ++spins) {
        const Spot slot = findSlot(rest);
        if (slot.spin == Spin::None)
            break;
        Stack after = rest;
        const int rows = after.place(Tetromino::T, slot);
        value += weights.after(Feature::EmptySlot, std::min(rows, 3));
        if (rows < 2)
            break;
        rest = after;
    }
    return value + weights[Feature::Height] * static_cast<float>(rest.height()) + evaluateSurface(rest, weights);
}

} // namespace

} // namespace stackwell
