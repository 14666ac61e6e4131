#pragma once

#include "attack_rules.h"

#include <array>
#include <cstddef>
#include <cstdint>

namespace stackwell {

/// What the bot counts: first the features of a position, then, from Attack on, those of a move. The well is the lowest
/// column.
enum class Feature : std::uint8_t {
    Height,          ///< The height of the stack, in rows.
    HeightAboveHalf, ///< Rows of height above 10, counting incoming garbage.
    HeightNearTop,   ///< Rows of height above 15, counting incoming garbage.
    Holes,           ///< Empty cells with a filled cell somewhere above them.
    HoleRows,        ///< Rows that have such a cell.
    Cover,           ///< Filled cells above the lowest hole of each column, at most 6 a column.
    RowChanges,      ///< Changes between filled and empty cells along the rows.
    Bumps,           ///< The sum of the height differences between neighbouring columns, skipping the well.
    SteepBumps,      ///< The sum of the squares of those height differences.
    DeepWells,       ///< Columns, other than the well, that only an I can fill.
    WellDepth,       ///< Consecutive rows, at most 8, that are full except for the well.
    WellOffCenter,   ///< Columns between the well and the middle of the board.
    EmptySlot,       ///< A T-spin slot that would clear no row.
    SingleSlot,      ///< A T-spin slot that would clear one row.
    DoubleSlot,      ///< A T-spin slot that would clear two rows.
    TripleSlot,      ///< A T-spin slot that would clear three rows.
    BackToBack,      ///< The next quad or spin clear would earn the back-to-back bonus.
    Chain,           ///< The length of the back-to-back chain, at most 8.
    GarbageCover,    ///< How high the stack lies above the gap of the top row of garbage, at most 8.
    RisenGarbage,    ///< Rows of waiting garbage that were let in.
    HeldT,           ///< A T is in hold.
    HeldI,           ///< An I is in hold.
    Attack,          ///< Rows of garbage that the move sends.
    Spike,           ///< Those beyond the fourth.
    GarbageCleared,  ///< Rows of garbage that the move clears.
    CellsCovered,    ///< Empty cells that the move puts a roof over, at most 3.
    Single,          ///< A clear of one row, without a spin.
    Double,          ///< A clear of two rows, without a spin.
    Triple,          ///< A clear of three rows, without a spin.
    Quad,            ///< A clear of four rows.
    MiniSpin,        ///< A mini T-spin that clears rows.
    SpinSingle,      ///< A T-spin that clears one row.
    SpinDouble,      ///< A T-spin that clears two rows.
    SpinTriple,      ///< A T-spin that clears three rows.
    WastedT,         ///< A T that is placed without a spin, or without clearing a row.
    PerfectClear,    ///< A clear that empties the board.
};
constexpr std::size_t kFeatureCount = static_cast<std::size_t>(Feature::PerfectClear) + 1;

struct FeatureWeight {
    Feature feature;
    float weight;
};

struct Weights {
    std::array<float, kFeatureCount> values{};

    /// Features that are not listed get a weight of 0.
    static constexpr Weights of(std::initializer_list<FeatureWeight> listed)
    {
        Weights weights;
        for (const auto& [feature, weight] : listed)
            weights.values[static_cast<std::size_t>(feature)] = weight;
        return weights;
    }

    float operator[](Feature feature) const { return values[static_cast<std::size_t>(feature)]; }
    /// Returns the weight of the feature that is `places` after `first` in Feature.
    float after(Feature first, int places) const { return values[static_cast<std::size_t>(first) + places]; }
};

/// The style of play that the bot aims for.
enum class Aim : std::uint8_t {
    Attack, ///< Spins, quads and chains: the Modern modes that are played for score.
    Match,  ///< The same, but also digging and staying alive: Versus.
    Tidy,   ///< A low, clean stack, with every row worth the same: Sprint.
    Dig,    ///< Garbage cleared with few pieces.
    Quads,  ///< Quads down a well at the wall: the older rules, which have no spins.
    Sound,  ///< A stack without damage, whatever it is built for. The review measures mistakes by it.
};

constexpr bool paysForSpins(Aim aim)
{
    return aim == Aim::Attack || aim == Aim::Match;
}

const Weights& weightsFor(Aim aim, AttackPreset preset);

} // namespace stackwell
