#pragma once

#include "result.h"
#include "setup.h"

#include <QStringList>

namespace stackwell {

constexpr qint64 kMaxBoardFileBytes = 64 * 1024LL;

/// Parses rows drawn from top to bottom, for a game with that set-up. Returns them from the floor up.
Result<std::vector<Row>> parseBoard(const QString& text, const Setup& setup);

/// Returns the rows from top to bottom. A cell is a dot if empty, X for garbage, or the first letter of its shape's
/// name.
QStringList formatRows(const std::vector<Row>& rows, const ShapeSet& shapes);

/// Returns the board's rows from the floor up, without the empty rows on top.
std::vector<Row> settledRows(const Board& board);
bool isFullRow(const Row& row);

} // namespace stackwell
