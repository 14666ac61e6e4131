#pragma once

#include "goal.h"
#include "result.h"

namespace stackwell {

/// Terms such as "tsd 1, pieces 3". The term `outline` stands for those outlines.
Result<Goal> parseGoal(const QString& text, const std::vector<Squares>& outlines = {});
QString formatGoal(const Goal& goal);

/// Cells by column and row, as in "a1 b1 b2 c1".
Result<Squares> parseCells(const QString& text);
QString formatCells(const Squares& cells);

} // namespace stackwell
