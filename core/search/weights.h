#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace stackwell {

/// What the bot counts: first the features of a position, then, from Attack on, those of a move. The well is the lowest
/// column.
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
    /// Returns the weight of the feature that is `places` after `first` in Feature.
    float after(Feature first, int places) const { return values[static_cast<std::size_t>(first) + places]; }
};

/// The style of play that the bot aims for.
enum class Aim : std::uint8_t {
    Attack, ///< Spins, quads and chains: Versus, and the modes that are played for score.
    Tidy,   ///< A low, clean stack, with every row worth the same: the races, and the gentler opponents.
};

const Weights& weightsFor(Aim aim);

} // namespace stackwell
