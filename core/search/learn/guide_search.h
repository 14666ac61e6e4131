#pragma once

#include "diagram.h"
#include "goal_problem.h"

namespace stackwell {

/// Whether the moves may leave the guides at a stack from which one of them goes on.
enum class Detours : std::uint8_t { Forbidden, Allowed };

/// Follows the guides as far as they go, each from the stack that the one before has left, and searches for the rest.
/// The first may be partly built already.
std::optional<SpotMoves> followGuides(const GoalProblem& problem, std::span<const Diagram> guides, Detours detours);

} // namespace stackwell
