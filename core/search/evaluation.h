#pragma once

#include "kernels.h"
#include "vector_lanes.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <limits>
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

/// The lowest place in the leftmost column that has one. There must be one.
template<typename Lanes>
inline Spot firstSlotIn(const Lanes& places, Orientation orientation)
{
    const typename Lanes::Words words = places.toWords();
    const auto column = std::ranges::find_if(words, [](auto word) { return word != 0; });
    return {orientation, static_cast<std::uint8_t>(column - words.begin()),
            static_cast<std::uint8_t>(std::countl_zero(*column)), Spin::Full};
}

/// Finds a T-spin slot that a T can reach from above. If there is none, the returned Spot has Spin::None.
template<typename Lanes>
inline Spot findSlot(const Stack& stack)
{
    using Word = typename Lanes::Word;
    const Lanes here = Lanes::filledIn(stack);
    const Lanes ones = Lanes::all(std::numeric_limits<Word>::max());
    const Lanes sky = (here + ones).without(here);
    const Lanes floor = ones.without(ones.up(1));
    // Moving a set down gives each row the bit of the row above it.
    std::array<Lanes, 2> notches;
    std::array<Lanes, 2> caves;
    unrolled<2>([&](auto index) {
        constexpr int kSide = index == 0 ? -1 : 1;
        const Lanes open = here.template right<-kSide>();
        const Lanes openSky = sky.template right<-kSide>();
        const Lanes other = here.template right<kSide>();
        const Lanes otherCorners = other.up(1) & other.down(1);
        // A slot for a T that points down: both lower corners are filled, and one upper corner overhangs.
        notches[index] = (sky.up(1) & openSky & open.up(1) & otherCorners).without(other);

        // A slot for a T that points sideways, two rows under a ledge: the T slides along the ledge and is kicked down.
        const Lanes entrance =
            (openSky & sky.template right<-2 * kSide>() & sky.template right<-3 * kSide>()).without(here).down(2);
        const Lanes hollow = (here.down(3) & open.down(1)).without(here | here.down(1) | here.up(1) | open | floor);
        caves[index] = entrance & hollow & otherCorners & (open.up(1) | here.up(2) | floor.up(1));
    });
    const Lanes notch = notches[0] | notches[1];
    if (!(notch | caves[0] | caves[1]).any())
        return {};
    if (notch.any())
        return firstSlotIn(notch, Orientation::Reversed);
    return caves[0].any() ? firstSlotIn(caves[0], Orientation::Left) : firstSlotIn(caves[1], Orientation::Right);
}

/// It has no branches, because they could not be predicted.
inline float evaluateSurface(const Stack& stack, const Weights& weights)
{
    std::array<int, kStackWidth> heights{};
    // The height and then the column, so that the least of them is the well's.
    int lowest = std::numeric_limits<int>::max();
    int holes = 0;
    int cover = 0;
    // Even an empty row has two changes, at the walls, so those are subtracted.
    int rowChanges = -std::popcount(stack.columns.front()) - std::popcount(stack.columns.back());
    Column holeRows = 0;
    Column withGap = 0;
    Column withTwoGaps = 0;
    unrolled<kStackWidth>([&](auto x) {
        const Column column = stack.columns[x];
        heights[x] = heightOf(column);
        lowest = std::min(lowest, heights[x] * kLaneCount + static_cast<int>(x));
        if constexpr (x > 0)
            rowChanges += std::popcount(column ^ stack.columns[x - 1]);
        const Column hidden = ~(column | skyOf(column));
        holes += std::popcount(hidden);
        holeRows |= hidden;
        cover += std::min(
            kMostCoverCounted,
            std::popcount(column & static_cast<Column>(std::uint64_t{~Column{0}} >> 1U >> std::countl_zero(hidden))));
        withTwoGaps |= withGap & ~column;
        withGap |= ~column;
    });
    const int well = lowest % kLaneCount;
    const int wellDepth =
        std::min(kMostWellDepthCounted, std::countl_zero(withTwoGaps << std::min(lowest / kLaneCount, kStackRows - 1)));

    int bumps = 0;
    int steepBumps = 0;
    int deepWells = 0;
    int before = heights[well == 0 ? 1 : 0];
    unrolled<kStackWidth>([&](auto x) {
        const bool isWell = static_cast<int>(x) == well;
        const int height = isWell ? before : heights[x];
        const int step = height - std::exchange(before, height);
        bumps += std::abs(step);
        steepBumps += step * step;
        const int lowerSide = std::min(heights[x == 0 ? 1 : x - 1], heights[x + 1 == kStackWidth ? x - 1 : x + 1]);
        deepWells += static_cast<int>(!isWell) & static_cast<int>(lowerSide - heights[x] >= kDeepWellRows);
    });
    const int offCenter = std::abs(2 * well - (kStackWidth - 1)) / 2;

    using enum Feature;
    const auto of = [&](Feature feature, int amount) { return weights[feature] * static_cast<float>(amount); };
    return (of(Holes, holes) + of(HoleRows, std::popcount(holeRows)) + of(Cover, cover))
        + (of(RowChanges, rowChanges) + of(Bumps, bumps) + of(SteepBumps, steepBumps))
        + (of(DeepWells, deepWells) + of(WellDepth, wellDepth) + of(WellOffCenter, offCenter));
}

template<typename Processor>
STACKWELL_FLATTEN float evaluateStack(const Stack& stack, const Weights& weights, Outlook outlook)
{
    const int height = stack.height() + outlook.incomingRows;
    float value = weights[Feature::HeightAboveHalf] * static_cast<float>(std::max(0, height - kHalfHeightRows))
        + weights[Feature::HeightNearTop] * static_cast<float>(std::max(0, height - kNearTopRows));

    // Rate the stack as if a T had filled each slot; otherwise the slot's overhang would count as a hole.
    Stack rest = stack;
    for (int spins = 0; spins < outlook.spinsToCome; ++spins) {
        const Spot slot = rest.height() <= Processor::Low::kRows - 2 ? findSlot<typename Processor::Low>(rest)
                                                                     : findSlot<typename Processor::Tall>(rest);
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
