#pragma once

#include "action.h"
#include "piece.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace stackwell {

class Rulebook;

/// One thing that a player does on the way to a placement.
enum class Step : std::uint8_t {
    TapLeft,
    TapRight,
    SlideLeft,
    SlideRight,
    Clockwise,
    CounterClockwise,
    HalfTurn,
    DownOneRow,
    DownToFloor
};

/// The steps from where the piece appears up to, but not including, the drop that locks it.
using Route = std::vector<Step>;

/// Returns the key that performs the step.
Action actionOf(Step step);

/// Counts presses for finesse: a tap, a slide to the wall and a quarter turn count 1, a half turn 2, and a drop 0.
int pressesOf(Step step);
int pressesOf(const Route& route);

/// At high speeds a piece lies on the stack before any key can act, and some places then take more presses.
enum class Fall : std::uint8_t { Slow, Instant };

/// Returns the route with the fewest presses to the cells of `target`, with at least its spin, or nothing if there is
/// none.
///
/// The route is found by search, so this works for any shape and board. If a straight drop can reach the target, only
/// such routes are considered. A route stops in mid-air only if no other reaches the target.
std::optional<Route> bestRoute(const Board& board, const Rulebook& rulebook, const TurnResult& target,
                               Fall fall = Fall::Slow);

} // namespace stackwell
