#pragma once

#include "position.h"
#include "stack.h"
#include "weights.h"

#include <functional>
#include <optional>
#include <span>

namespace stackwell {

/// A move that a search plans, without the keys for it.
struct PlannedMove {
    ShapeId shape{};
    Squares cells;
    Spin spin = Spin::None;
};

/// What a search has found.
struct Choice {
    std::size_t index = 0;                   ///< Of the chosen decision.
    float value = 0;                         ///< Of the best sequence of moves that starts with it.
    std::vector<PlannedMove> continuation{}; ///< The rest of that sequence.
    /// The same for each decision; kHopeless if the search gave it up on the way.
    std::vector<float> values{};
};

constexpr float kHopeless = -1000;
constexpr std::size_t kDeepestSearchPieces = 12;

/// A search calls this from time to time, and stops if it returns true.
using StopRequest = std::function<bool()>;

/// The best sequences of moves of one search. The search for the next piece takes up those that began with the move
/// that was made, so that it never loses a plan that was found with more luck or time.
struct KeptPlans {
    struct Step {
        Tetromino type;
        Spot spot;
    };

    Stack start;
    std::size_t length = 0;
    std::vector<Step> steps; ///< One sequence after the other.
};

struct BeamShape {
    std::size_t width = 1; ///< How many positions are kept after each piece. Memory use is proportional to it.
    std::size_t depth = kDeepestSearchPieces;
    /// Whether the best positions at the end are also tried with each shape that may come next.
    bool triesUnseenPiece = false;
};

struct BeamMemory {
    const KeptPlans* before = nullptr;
    KeptPlans* after = nullptr;
};

/// Searches through the queue, with hold. The position must suit the fast search. Returns nothing if it was stopped.
std::optional<Choice> searchBeam(const Position& position, std::span<const Decision> decisions, const Weights& weights,
                                 BeamShape shape, const StopRequest& shouldStop = {}, BeamMemory memory = {});

} // namespace stackwell
