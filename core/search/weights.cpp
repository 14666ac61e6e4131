#include "weights.h"

namespace stackwell {

namespace {

// clang-format off

// These come from `./dev tune`, which prints them in this form.

constexpr Weights kStandardMatchWeights = Weights::of({
    {Feature::Height, -0.649F},
    {Feature::HeightAboveHalf, -1.203F},
    {Feature::HeightNearTop, -2.918F},
    {Feature::Holes, -1.141F},
    {Feature::HoleRows, -0.114F},
    {Feature::Cover, -0.322F},
    {Feature::RowChanges, -0.692F},
    {Feature::Bumps, -0.110F},
    {Feature::SteepBumps, -0.008F},
    {Feature::DeepWells, 0.056F},
    {Feature::WellDepth, 0.184F},
    {Feature::WellOffCenter, -0.205F},
    {Feature::EmptySlot, 0.853F},
    {Feature::SingleSlot, 1.655F},
    {Feature::DoubleSlot, 2.159F},
    {Feature::TripleSlot, 1.561F},
    {Feature::BackToBack, 0.597F},
    {Feature::Chain, -0.058F},
    {Feature::GarbageCover, 0.018F},
    {Feature::RisenGarbage, 0.094F},
    {Feature::HeldT, 0.631F},
    {Feature::HeldI, 0.073F},
    {Feature::Attack, 1.000F},
    {Feature::Spike, 0.111F},
    {Feature::GarbageCleared, 0.134F},
    {Feature::Single, 0.035F},
    {Feature::Double, -0.379F},
    {Feature::Triple, -2.302F},
    {Feature::Quad, -1.108F},
    {Feature::MiniSpin, -2.279F},
    {Feature::SpinSingle, -1.004F},
    {Feature::SpinDouble, 0.446F},
    {Feature::SpinTriple, 0.040F},
    {Feature::WastedT, -1.309F},
    {Feature::PerfectClear, 4.374F},
});

constexpr Weights kChainMatchWeights = Weights::of({
    {Feature::Height, -0.649F},
    {Feature::HeightAboveHalf, -1.203F},
    {Feature::HeightNearTop, -2.918F},
    {Feature::Holes, -1.141F},
    {Feature::HoleRows, -0.114F},
    {Feature::Cover, -0.322F},
    {Feature::RowChanges, -0.692F},
    {Feature::Bumps, -0.110F},
    {Feature::SteepBumps, -0.008F},
    {Feature::DeepWells, 0.056F},
    {Feature::WellDepth, 0.184F},
    {Feature::WellOffCenter, -0.205F},
    {Feature::EmptySlot, 0.853F},
    {Feature::SingleSlot, 1.655F},
    {Feature::DoubleSlot, 2.159F},
    {Feature::TripleSlot, 1.561F},
    {Feature::BackToBack, 0.597F},
    {Feature::Chain, -0.058F},
    {Feature::GarbageCover, 0.018F},
    {Feature::RisenGarbage, 0.094F},
    {Feature::HeldT, 0.631F},
    {Feature::HeldI, 0.073F},
    {Feature::Attack, 1.000F},
    {Feature::Spike, 0.111F},
    {Feature::GarbageCleared, 0.134F},
    {Feature::Single, 0.035F},
    {Feature::Double, -0.379F},
    {Feature::Triple, -2.302F},
    {Feature::Quad, -1.108F},
    {Feature::MiniSpin, -2.279F},
    {Feature::SpinSingle, -1.004F},
    {Feature::SpinDouble, 0.446F},
    {Feature::SpinTriple, 0.040F},
    {Feature::WastedT, -1.309F},
    {Feature::PerfectClear, 4.374F},
});

constexpr Weights kSurgeMatchWeights = Weights::of({
    {Feature::Height, -0.649F},
    {Feature::HeightAboveHalf, -1.203F},
    {Feature::HeightNearTop, -2.918F},
    {Feature::Holes, -1.141F},
    {Feature::HoleRows, -0.114F},
    {Feature::Cover, -0.322F},
    {Feature::RowChanges, -0.692F},
    {Feature::Bumps, -0.110F},
    {Feature::SteepBumps, -0.008F},
    {Feature::DeepWells, 0.056F},
    {Feature::WellDepth, 0.184F},
    {Feature::WellOffCenter, -0.205F},
    {Feature::EmptySlot, 0.853F},
    {Feature::SingleSlot, 1.655F},
    {Feature::DoubleSlot, 2.159F},
    {Feature::TripleSlot, 1.561F},
    {Feature::BackToBack, 0.597F},
    {Feature::Chain, -0.058F},
    {Feature::GarbageCover, 0.018F},
    {Feature::RisenGarbage, 0.094F},
    {Feature::HeldT, 0.631F},
    {Feature::HeldI, 0.073F},
    {Feature::Attack, 1.000F},
    {Feature::Spike, 0.111F},
    {Feature::GarbageCleared, 0.134F},
    {Feature::Single, 0.035F},
    {Feature::Double, -0.379F},
    {Feature::Triple, -2.302F},
    {Feature::Quad, -1.108F},
    {Feature::MiniSpin, -2.279F},
    {Feature::SpinSingle, -1.004F},
    {Feature::SpinDouble, 0.446F},
    {Feature::SpinTriple, 0.040F},
    {Feature::WastedT, -1.309F},
    {Feature::PerfectClear, 4.374F},
});

/// These give the most attack for each piece, where nothing comes back.
constexpr Weights kAttackWeights = Weights::of({
    {Feature::Height, -0.317F},
    {Feature::HeightAboveHalf, -1.028F},
    {Feature::HeightNearTop, -2.870F},
    {Feature::Holes, -0.870F},
    {Feature::Cover, -0.221F},
    {Feature::RowChanges, -0.343F},
    {Feature::Bumps, -0.132F},
    {Feature::SteepBumps, -0.018F},
    {Feature::WellDepth, 0.351F},
    {Feature::WellOffCenter, -0.136F},
    {Feature::EmptySlot, 0.603F},
    {Feature::SingleSlot, 1.345F},
    {Feature::DoubleSlot, 2.322F},
    {Feature::TripleSlot, 3.905F},
    {Feature::BackToBack, 1.002F},
    {Feature::HeldT, 1.331F},
    {Feature::HeldI, -0.001F},
    {Feature::Attack, 1.000F},
    {Feature::Single, -0.936F},
    {Feature::Double, -1.672F},
    {Feature::Triple, -1.874F},
    {Feature::Quad, -0.230F},
    {Feature::MiniSpin, -1.451F},
    {Feature::SpinSingle, -1.256F},
    {Feature::SpinDouble, -0.002F},
    {Feature::SpinTriple, -0.339F},
    {Feature::WastedT, -1.569F},
    {Feature::PerfectClear, 3.854F},
});

constexpr Weights kTidyWeights = Weights::of({
    {Feature::Height, -0.4F},
    {Feature::HeightAboveHalf, -1.0F},
    {Feature::HeightNearTop, -4.0F},
    {Feature::Holes, -3.0F},
    {Feature::Cover, -0.4F},
    {Feature::RowChanges, -0.3F},
    {Feature::Bumps, -0.15F},
    {Feature::SteepBumps, -0.03F},
    {Feature::CellsCovered, -1.6F},
});

constexpr Weights kDigWeights = Weights::of({
    {Feature::Height, -0.3F},
    {Feature::HeightAboveHalf, -0.3F},
    {Feature::HeightNearTop, -4.0F},
    {Feature::Holes, -1.0F},
    {Feature::HoleRows, -1.5F},
    {Feature::Cover, -0.3F},
    {Feature::RowChanges, -0.2F},
    {Feature::Bumps, -0.1F},
    {Feature::SteepBumps, -0.03F},
    {Feature::GarbageCover, -1.0F},
    {Feature::GarbageCleared, 2.0F},
});

constexpr Weights kQuadsWeights = Weights::of({
    {Feature::Height, -0.1F},
    {Feature::HeightAboveHalf, -0.9F},
    {Feature::HeightNearTop, -4.0F},
    {Feature::Holes, -2.0F},
    {Feature::HoleRows, -2.5F},
    {Feature::Cover, -0.4F},
    {Feature::RowChanges, -0.1F},
    {Feature::Bumps, -0.15F},
    {Feature::SteepBumps, -0.03F},
    {Feature::DeepWells, -1.2F},
    {Feature::WellDepth, 0.4F},
    {Feature::WellOffCenter, 0.4F},
    {Feature::Single, -1.2F},
    {Feature::Double, -2.2F},
    {Feature::Triple, -3.0F},
    {Feature::Quad, 7.0F},
});

constexpr Weights kSoundWeights = Weights::of({
    {Feature::HeightAboveHalf, -0.4F},
    {Feature::HeightNearTop, -2.0F},
    {Feature::Holes, -1.0F},
    {Feature::HoleRows, -2.5F},
    {Feature::Cover, -0.35F},
    {Feature::RowChanges, -0.08F},
    {Feature::Bumps, -0.1F},
    {Feature::SteepBumps, -0.015F},
    {Feature::DeepWells, -0.8F},
    {Feature::EmptySlot, 1.0F},
    {Feature::SingleSlot, 1.5F},
    {Feature::DoubleSlot, 0.01F},
    {Feature::GarbageCover, -0.3F},
    {Feature::Single, -0.3F},
    {Feature::Double, -0.6F},
    {Feature::Triple, -0.9F},
});

// clang-format on

} // namespace

const Weights& weightsFor(Aim aim, AttackPreset preset)
{
    // In the order of AttackPreset, and of Aim.
    const Weights* forMatch =
        std::array{&kStandardMatchWeights, &kChainMatchWeights, &kSurgeMatchWeights}[static_cast<std::size_t>(preset)];
    return *std::array{&kAttackWeights, forMatch, &kTidyWeights, &kDigWeights, &kQuadsWeights, &kSoundWeights}
        [static_cast<std::size_t>(aim)];
}

} // namespace stackwell
