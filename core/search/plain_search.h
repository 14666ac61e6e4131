#pragma once

#include "beam_search.h"

#include <optional>
#include <span>

namespace stackwell {

/// Measures of a stack that can be counted on a board of any size.
struct Surface {
    int height = 0;
    int holes = 0;
    int cover = 0; ///< Filled cells above holes.
    int rowChanges = 0;
    int columnChanges = 0;
    int wells = 0; ///< A well of depth n counts 1 + 2 + ... + n.

    static Surface of(const Board& board);
};

/// The search for any rules, shapes and board. It plays to survive, using Dellacherie's six features, and looks one
/// piece further for the `width` best decisions. Returns nothing if it was stopped.
std::optional<Choice> searchPlainly(const Position& position, std::span<const Decision> decisions, std::size_t width,
                                    const StopRequest& shouldStop = {});

} // namespace stackwell
