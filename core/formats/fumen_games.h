#pragma once

#include "fumen.h"
#include "timeline.h"

namespace stackwell {

// Conversions between fumens and games. Fumen supports only tetrominoes, on a field ten cells wide.

/// Recognises a tetromino by its outline, so that a player's own set works too. Any other shape is grey.
FumenCell fumenCellOf(const ShapeSet& set, ShapeId shape);
/// Returns nothing if the piece is not a tetromino.
std::optional<FumenPiece> fumenPieceOf(const Rulebook& rulebook, const Piece& piece);

/// Returns a Practice game that starts from page `index`. Its pieces are those of the page's quiz, or else those that
/// this page and the later ones place.
/// Full rows are cleared first.
Recording practiceFrom(const Fumen& pages, qsizetype index, Setup practice);
/// Returns where the page's piece is on the board that practiceFrom() makes.
Squares practiceTargetOf(const FumenPage& page);
/// Returns the field as rows of tetrominoes from the floor up, without the empty rows on top.
std::vector<Row> rowsOf(const FumenField& field);

/// Returns one page with the game's board, and with the held and known pieces as a quiz.
Result<Fumen> fumenOf(const Game& game);
/// Returns one page for each piece in the range `pieces`. The game's first piece is number 1.
Result<Fumen> fumenOfMoves(const Timeline& timeline, Range pieces);

} // namespace stackwell
