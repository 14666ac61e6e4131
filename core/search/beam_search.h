#pragma once

#include "position.h"
#include "weights.h"

#include <functional>
#include <optional>
#include <span>

namespace stackwell {

/// One of the decisions that were offered, and how well the best line from it ends.
struct Choice {
    std::size_t index = 0;
    float value = 0;
};

constexpr float kHopeless = -1000;

/// Asked now and then; true gives the search up.
using StopRequest = std::function<bool()>;

/// Looks through the whole queue, with hold, keeping the `width` best positions at each piece. Its memory is in
/// proportion to that width. The position must be a standard one. Nothing if it was stopped.
std::optional<Choice> searchBeam(const Position& position, std::span<const Decision> decisions, const Weights& weights,
                                 std::size_t width, const StopRequest& shouldStop = {});

} // namespace stackwell
