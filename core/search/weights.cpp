#include "weights.h"

namespace stackwell {

const Weights& weightsFor(Aim aim)
{
    // In the order of Feature. These come from `./dev tune`.
    static constexpr Weights kAttack{{-0.317F, -1.028F, -2.870F, -0.870F, -0.221F, -0.343F, -0.132F,
                                      -0.018F, 0.351F,  -0.136F, 0.603F,  1.345F,  2.322F,  3.905F,
                                      1.002F,  1.331F,  -0.001F, 1.000F,  -0.936F, -1.672F, -1.874F,
                                      -0.230F, -1.451F, -1.256F, -0.002F, -0.339F, -1.569F, 3.854F}};
    static constexpr Weights kTidy{{-0.4F, -1.0F, -4.0F, -3.0F, -0.4F, -0.3F, -0.15F, -0.03F}};
    return aim == Aim::Attack ? kAttack : kTidy;
}

} // namespace stackwell
