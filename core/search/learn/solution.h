#pragma once

#include "exercise.h"
#include "guide_search.h"
#include "recording.h"

namespace stackwell {

/// One move of a solution, with the fewest presses for it.
struct SolutionMove {
    bool holds = false;
    ShapeId shape{};
    Squares cells;
    Spin spin = Spin::None;
    Route route;
    bool clears = false;
};

using Solution = std::vector<SolutionMove>;

/// The game of that set-up, with its first piece in play.
Game startedGame(const Setup& setup);

/// A way from the game's position to its exercise goal, which has been played through under the real rules. Nothing if
/// none was found, as always outside the standard game.
std::optional<Solution> solve(const Game& game, std::span<const Diagram> guides, Detours detours = Detours::Allowed);
inline std::optional<Solution> solve(const Exercise& exercise, Detours detours = Detours::Allowed)
{
    return solve(startedGame(exercise.setup), exercise.guides, detours);
}

/// Plays the moves under the real rules. Nothing unless they meet the goal.
std::optional<Solution> proven(const Game& game, const SpotMoves& moves);

/// Whether a player whose soft drop goes straight to the floor can play it.
bool suitsInstantDrop(const Solution& solution);

/// The solution being played from the start, slowly enough to follow.
Recording demonstrationOf(const Setup& setup, const Solution& solution);

} // namespace stackwell
