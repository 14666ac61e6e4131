#pragma once

#include "beam_search.h"

#include <optional>
#include <span>

namespace stackwell {

/// What can be counted on any board.
struct Surface {
    int height = 0;
    int holes = 0;
    int cover = 0; ///< Filled cells above holes.
    int rowChanges = 0;
    int columnChanges = 0;
    int wells = 0; ///< Each counts 1 + 2 + ... down to its depth.

    static Surface of(const Board& board);
};

/// For any rules, shapes and board: plays to survive, by Dellacherie's six features. The `width` best decisions are
/// followed by the next piece. Nothing if it was stopped.
std::optional<Choice> searchPlainly(const Position& position, std::span<const Decision> decisions, std::size_t width,
                                    const StopRequest& shouldStop = {});

} // namespace stackwell
