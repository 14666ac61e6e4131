#pragma once

#include "game.h"

#include <QCoreApplication>

namespace stackwell {

/// A well in sentences, for a player who cannot see it. Columns count from 1 at the left, and rows from 1 at the floor.
class WellWords {
    Q_DECLARE_TR_FUNCTIONS(WellWords)

public:
    // Those that describe the piece in play are empty if there is none.

    /// The piece's name, how it is turned, and its columns.
    static QString pieceInShort(const Game& game);
    /// The same, and which columns each of its rows takes.
    static QString piece(const Game& game);
    /// The row that its bottom is in, and its columns there.
    static QString bottomOfPiece(const Game& game);
    /// What a hard drop would do. `outline` is where a lesson or a hint wants the piece.
    static QString landingInShort(const Game& game, const Squares& outline);
    static QString landing(const Game& game, const Squares& outline);

    static QString ofOutline(const Squares& outline);
    static QString columnsOf(const Squares& squares);
    static QString heights(const Game& game);
    /// The empty cells in the highest rows of the stack, those under an overhang included.
    static QString gaps(const Game& game);
    static QString queue(const Game& game, std::size_t previews);
    /// Empty for a lock that clears nothing.
    static QString ofLock(const Lock& lock);

private:
    static QString columns(const std::vector<int>& xs);
    /// The row's number and the columns that `squares` take in it. Empty if they take none.
    static QString row(const Squares& squares, int y);
    /// From the top down.
    static QString rowsOf(const Squares& squares);
};

} // namespace stackwell
