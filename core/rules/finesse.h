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

/// From where the piece appears, up to the drop that locks it.
using Route = std::vector<Step>;

/// The key that does it.
Action actionOf(Step step);

/// A tap, a slide to the wall and a quarter turn count 1, a half turn 2, and drops nothing.
int pressesOf(Step step);
int pressesOf(const Route& route);

/// At high speeds a piece lies on the stack before any key can act, and some places then take more presses.
enum class Fall : std::uint8_t { Slow, Instant };

/// The route with the fewest presses to the cells of `target`, with at least its spin; nothing if there is none.
///
/// It searches, so it holds for any shape and board. A place that a straight drop reaches is judged by such drops
/// alone, and a stop in mid-air is asked for only where nothing else gets there.
std::optional<Route> bestRoute(const Board& board, const Rulebook& rulebook, const TurnResult& target,
                               Fall fall = Fall::Slow);

} // namespace stackwell
