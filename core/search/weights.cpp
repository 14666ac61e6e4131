#include "weights.h"

namespace stackwell {

namespace {

// clang-format off

// These come from `./dev tune`, which prints them in this form.

constexpr Weights kStandardMatchWeights = Weights::of({
    {Feature::Height, -0.719F},
    {Feature::HeightAboveHalf, -0.679F},
    {Feature::HeightNearTop, -2.774F},
    {Feature::Holes, -1.005F},
    {Feature::HoleRows, 0.040F},
    {Feature::Cover, -0.668F},
    {Feature::RowChanges, -0.964F},
    {Feature::Bumps, -0.104F},
    {Feature::SteepBumps, -0.011F},
    {Feature::DeepWells, 0.133F},
    {Feature::WellDepth, 0.180F},
    {Feature::WellOffCenter, -0.176F},
    {Feature::EmptySlot, -0.004F},
    {Feature::SingleSlot, 2.573F},
    {Feature::DoubleSlot, 2.221F},
    {Feature::TripleSlot, 1.165F},
    {Feature::BackToBack, 0.514F},
    {Feature::Chain, 0.127F},
    {Feature::GarbageCover, 0.042F},
    {Feature::RisenGarbage, 0.398F},
    {Feature::HeldT, 0.694F},
    {Feature::HeldI, -0.057F},
    {Feature::Attack, 1.000F},
    {Feature::Spike, 0.382F},
    {Feature::GarbageCleared, 0.491F},
    {Feature::Single, -0.318F},
    {Feature::Double, -0.602F},
    {Feature::Triple, -1.770F},
    {Feature::Quad, -1.173F},
    {Feature::MiniSpin, -2.683F},
    {Feature::SpinSingle, -1.114F},
    {Feature::SpinDouble, 0.105F},
    {Feature::SpinTriple, 0.173F},
    {Feature::WastedT, -1.478F},
    {Feature::PerfectClear, 4.487F},
});

constexpr Weights kChainMatchWeights = Weights::of({
    {Feature::Height, -0.700F},
    {Feature::HeightAboveHalf, -1.364F},
    {Feature::HeightNearTop, -2.497F},
    {Feature::Holes, -1.042F},
    {Feature::HoleRows, -0.227F},
    {Feature::Cover, -0.467F},
    {Feature::RowChanges, -0.899F},
    {Feature::Bumps, -0.079F},
    {Feature::SteepBumps, 0.001F},
    {Feature::DeepWells, 0.141F},
    {Feature::WellDepth, 0.124F},
    {Feature::WellOffCenter, -0.138F},
    {Feature::EmptySlot, 0.589F},
    {Feature::SingleSlot, 1.932F},
    {Feature::DoubleSlot, 2.358F},
    {Feature::TripleSlot, 2.824F},
    {Feature::BackToBack, 0.422F},
    {Feature::Chain, 0.065F},
    {Feature::GarbageCover, -0.053F},
    {Feature::RisenGarbage, 0.262F},
    {Feature::HeldT, 0.590F},
    {Feature::HeldI, 0.341F},
    {Feature::Attack, 1.000F},
    {Feature::Spike, 0.206F},
    {Feature::GarbageCleared, 0.112F},
    {Feature::Single, -0.326F},
    {Feature::Double, -0.409F},
    {Feature::Triple, -1.220F},
    {Feature::Quad, -1.131F},
    {Feature::MiniSpin, -1.979F},
    {Feature::SpinSingle, -0.786F},
    {Feature::SpinDouble, 0.263F},
    {Feature::SpinTriple, 0.040F},
    {Feature::WastedT, -1.914F},
    {Feature::PerfectClear, 4.937F},
});

constexpr Weights kSurgeMatchWeights = Weights::of({
    {Feature::Height, -0.542F},
    {Feature::HeightAboveHalf, -1.139F},
    {Feature::HeightNearTop, -2.786F},
    {Feature::Holes, -1.150F},
    {Feature::HoleRows, -0.086F},
    {Feature::Cover, -0.353F},
    {Feature::RowChanges, -1.120F},
    {Feature::Bumps, -0.100F},
    {Feature::SteepBumps, -0.010F},
    {Feature::DeepWells, 0.049F},
    {Feature::WellDepth, 0.268F},
    {Feature::WellOffCenter, -0.244F},
    {Feature::EmptySlot, 1.129F},
    {Feature::SingleSlot, 1.494F},
    {Feature::DoubleSlot, 2.605F},
    {Feature::TripleSlot, 0.721F},
    {Feature::BackToBack, 0.839F},
    {Feature::Chain, 0.062F},
    {Feature::GarbageCover, -0.051F},
    {Feature::RisenGarbage, 0.176F},
    {Feature::HeldT, 0.671F},
    {Feature::HeldI, 0.296F},
    {Feature::Attack, 1.000F},
    {Feature::Spike, 0.308F},
    {Feature::GarbageCleared, 0.012F},
    {Feature::Single, -0.242F},
    {Feature::Double, -0.106F},
    {Feature::Triple, -1.686F},
    {Feature::Quad, -0.591F},
    {Feature::MiniSpin, 0.236F},
    {Feature::SpinSingle, -1.082F},
    {Feature::SpinDouble, 0.416F},
    {Feature::SpinTriple, 0.180F},
    {Feature::WastedT, -0.833F},
    {Feature::PerfectClear, 4.928F},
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
