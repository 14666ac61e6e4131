#pragma once

#include "result.h"
#include "setup.h"

#include <QStringList>

namespace stackwell {

constexpr qint64 kMaxBoardFileBytes = 64 * 1024LL;

/// Reads rows drawn from top to bottom, for a game with that set-up; gives them from the floor up.
Result<std::vector<Row>> parseBoard(const QString& text, const Setup& setup);

/// From top to bottom: a dot, the first letter of the shape's name, or X for garbage.
QStringList formatRows(const std::vector<Row>& rows, const ShapeSet& shapes);

/// From the floor up, without the empty rows on top.
std::vector<Row> settledRows(const Board& board);

} // namespace stackwell
