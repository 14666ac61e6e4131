#include "weights.h"

namespace stackwell {

const Weights& weightsFor(Aim aim)
{
    // In the order of Feature. These come from `./dev tune`.
    static constexpr Weights kAttack{{-0.33F, -0.9F, -3.3F, -1.6F, -0.26F, -0.24F, -0.13F, -0.01F, 0.3F,  -0.14F,
                                      1.2F,   1.9F,  2.6F,  4.4F,  1.2F,   1.2F,   0.0F,   1.0F,   -1.3F, -1.4F,
                                      -2.0F,  -0.3F, -1.2F, -1.4F, -0.2F,  -0.3F,  -1.6F,  4.5F}};
    static constexpr Weights kTidy{{-0.4F, -1.0F, -4.0F, -3.0F, -0.4F, -0.3F, -0.15F, -0.03F}};
    return aim == Aim::Attack ? kAttack : kTidy;
}

} // namespace stackwell
