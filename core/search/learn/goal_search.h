#pragma once

#include "goal_problem.h"

namespace stackwell {

struct GoalFindings {
    SpotMoves moves;   ///< The shortest way that was found, or else the most promising beginning.
    int solutions = 0; ///< How many different stacks it found that meet the goal after that many moves.
};

/// A beam search that keeps `width` positions after each piece. It gives the same answer on every machine.
GoalFindings searchForGoal(const GoalProblem& problem, std::size_t width);

} // namespace stackwell
