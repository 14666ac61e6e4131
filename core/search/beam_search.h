#pragma once

#include "position.h"
#include "weights.h"

#include <functional>
#include <optional>
#include <span>

namespace stackwell {

/// A search result: the index of the chosen decision, and the value of the best sequence of moves that starts with it.
struct Choice {
    std::size_t index = 0;
    float value = 0;
};

constexpr float kHopeless = -1000;

/// A search calls this from time to time, and stops if it returns true.
using StopRequest = std::function<bool()>;

/// Searches through the whole queue, with hold, keeping the `width` best positions at each piece. Its memory use is
/// proportional to that width. The position must be a standard one. Returns nothing if it was stopped.
std::optional<Choice> searchBeam(const Position& position, std::span<const Decision> decisions, const Weights& weights,
                                 std::size_t width, const StopRequest& shouldStop = {});

} // namespace stackwell
