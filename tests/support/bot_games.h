#pragma once

#include "recording.h"

#include <QString>

namespace stackwell {

/// With a fixed width, so that it is the same game on every machine. The blunder is the move that makes most holes.
Recording botGame(const QString& words, int pieces, std::size_t width, int blunderAt = -1);

/// A game with a move for each of the grids, such as "..L/LLL", which shows where the piece goes on the board as it is
/// then. It holds when it must, and spins in a piece that is drawn in lower case.
Recording drawnGame(const QString& words, const QString& grids);

} // namespace stackwell
