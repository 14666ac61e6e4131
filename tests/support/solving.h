#pragma once

#include "exercise.h"
#include "solution.h"

namespace stackwell {

/// Whether the solution, typed as the command line prints it, meets the goal with its last key.
bool meetsGoal(const Setup& setup, const Solution& solution);

} // namespace stackwell
