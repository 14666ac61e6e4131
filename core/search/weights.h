#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace stackwell {

/// What the bot counts: first of a stack, then of a move.
enum class Feature : std::uint8_t {
    Height,
    HeightAboveHalf,
    HeightNearTop,
    Holes,
    Cover,
    RowChanges,
    Bumps,
    SteepBumps,
    WellDepth,
    WellOffCenter,
    EmptySlot,
    SingleSlot,
    DoubleSlot,
    TripleSlot,
    BackToBack,
    HeldT,
    HeldI,
    Attack,
    Single,
    Double,
    Triple,
    Quad,
    MiniSpin,
    SpinSingle,
    SpinDouble,
    SpinTriple,
    WastedT,
    PerfectClear,
};
constexpr std::size_t kFeatureCount = static_cast<std::size_t>(Feature::PerfectClear) + 1;

struct Weights {
    std::array<float, kFeatureCount> values{};

    float operator[](Feature feature) const { return values[static_cast<std::size_t>(feature)]; }
    /// Of the feature that many places after `first`.
    float after(Feature first, int places) const { return values[static_cast<std::size_t>(first) + places]; }
};

/// What good play is for.
enum class Aim : std::uint8_t {
    Attack, ///< Spins, quads and chains: Versus, and the modes that are played for score.
    Tidy,   ///< A low, clean stack, with every row worth the same: the races, and the gentler opponents.
};

const Weights& weightsFor(Aim aim);

} // namespace stackwell
