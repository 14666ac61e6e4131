#pragma once

#include "rotation.h"
#include "stack.h"
#include "weights.h"

#include <optional>
#include <span>
#include <string_view>

// Flatten only in a release build: under the sanitizers, the flattened kernels take many minutes to compile.
#ifdef NDEBUG
#define STACKWELL_FLATTEN [[gnu::flatten]]
#else
#define STACKWELL_FLATTEN
#endif

namespace stackwell {

/// The facts other than the stack itself that its evaluation depends on.
struct Outlook {
    int spinsToCome = 1; ///< How many T pieces can be counted on.
    int incomingRows = 0;
};

/// The inner loops of the search, built once for each kind of processor from the same source.
struct Kernels {
    std::string_view name;

    /// Lists every resting place that shifts, falls and quarter turns reach from the spawn orientation, with the
    /// origin in column 4 of `startRow`. A place is listed once for each spin that it can lock with.
    void (*generate)(const Stack& stack, Tetromino type, KickSet kicks, int startRow, SpotList& list);
    /// How many ways there are to place the whole queue, telling places apart by their cells alone.
    std::uint64_t (*perft)(const Stack& stack, std::span<const Tetromino> queue);
    float (*evaluate)(const Stack& stack, const Weights& weights, Outlook outlook);
};

constexpr int kStandardSpawnColumn = 4;
/// The row of a new piece's origin after the one-row drop that it makes on entry.
constexpr int kStandardStartRow = 19;

/// Returns the kernels that this processor can run, the fastest first.
std::span<const Kernels> availableKernels();

inline const Kernels& kernels()
{
    return availableKernels().front();
}

Kernels portableKernels();
/// Returns nothing if the processor or the compiler lacks AVX2.
std::optional<Kernels> avx2Kernels();

} // namespace stackwell
