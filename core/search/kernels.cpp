#include "kernels.h"

#include "evaluation.h"
#include "reach.h"

#include <vector>

namespace stackwell {

Kernels portableKernels()
{
    return {"portable", generateSpots<PlainLanes<std::uint16_t>>, countPlacements<PlainLanes<std::uint16_t>>,
            evaluateStack};
}

std::span<const Kernels> availableKernels()
{
    static const std::vector<Kernels> all = [] {
        const std::optional<Kernels> avx2 = avx2Kernels();
        return avx2 ? std::vector{*avx2, portableKernels()} : std::vector{portableKernels()};
    }();
    return all;
}

} // namespace stackwell
