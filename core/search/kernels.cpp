#include "kernels.h"

#include "evaluation.h"
#include "reach.h"

#include <vector>

namespace stackwell {

namespace {

#ifdef __GNUC__
// Vectors of 128 bits, which every x86-64 and ARM64 processor has.
using LowPart [[gnu::vector_size(16)]] = std::uint16_t;
using TallPart [[gnu::vector_size(16)]] = Column;
#else
using LowPart = std::uint16_t;
using TallPart = Column;
#endif

struct PortableLanes {
    using Low = VectorLanes<std::uint16_t, LowPart>;
    using Tall = VectorLanes<Column, TallPart>;
};

} // namespace

Kernels portableKernels()
{
    return {"portable", generateSpots<PortableLanes>, countPlacements<PortableLanes>, evaluateStack<PortableLanes>};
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
