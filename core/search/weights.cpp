#include "weights.h"

namespace stackwell {

const Weights& weightsFor(Aim aim)
{
    // The weights for attack come from `./dev tune`, which prints them in this form.
    // clang-format off
    static constexpr Weights kAttack = Weights::of({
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
    // clang-format on
    static constexpr Weights kTidy = Weights::of({
        {Feature::Height, -0.4F},
        {Feature::HeightAboveHalf, -1.0F},
        {Feature::HeightNearTop, -4.0F},
        {Feature::Holes, -3.0F},
        {Feature::Cover, -0.4F},
        {Feature::RowChanges, -0.3F},
        {Feature::Bumps, -0.15F},
        {Feature::SteepBumps, -0.03F},
    });
    return aim == Aim::Attack ? kAttack : kTidy;
}

} // namespace stackwell
