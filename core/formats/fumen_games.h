#pragma once

#include "fumen.h"
#include "timeline.h"

namespace stackwell {

// Between fumen and games. Fumen knows only tetrominoes, on a field ten wide.

/// By outline, so that a player's own set counts too. Any other shape is grey.
FumenCell fumenCellOf(const ShapeSet& set, ShapeId shape);
/// Nothing for a shape that is no tetromino.
std::optional<FumenPiece> fumenPieceOf(const Rulebook& rulebook, const Piece& piece);

/// Practice from that page. Its pieces are those of the page's quiz, or else those that it and the next pages place.
Recording practiceFrom(const Fumen& pages, qsizetype index, Setup practice);

/// One page: the board, with the hold and the pieces in sight as a quiz.
Result<Fumen> fumenOf(const Game& game);
/// A page for each of those pieces, counted from 1.
Result<Fumen> fumenOfMoves(const Timeline& timeline, Range pieces);

} // namespace stackwell
