#pragma once

#include "stack.h"

#include <bitset>

namespace stackwell {

constexpr std::size_t kMostPiecesInDiagram = 14;

/// A drawing of where some pieces go: one bag of an opener, or the solution of an exercise.
struct Diagram {
    struct Part {
        Tetromino type;
        Squares cells; ///< As drawn, before any row is cleared.
        bool isSpin = false;
    };

    /// Says which parts have been placed.
    using Placed = std::bitset<kMostPiecesInDiagram>;

    Stack base; ///< What is there before. Empty for the first bag of an opener.
    std::vector<Part> parts;

    /// With the full rows cleared.
    Stack stackWith(Placed placed) const;
    /// The ways in which that part can be brought to its place next: none, or one for each spin that it can lock with.
    std::vector<Spot> spotsFor(std::size_t part, Placed placed, KickSet kicks = KickSet::Srs) const;
    /// Whether some order brings all the other parts to their places under SRS.
    bool canBeFinished(Placed placed) const;
    /// Those of all the parts.
    Squares cells() const;
    Diagram mirrored() const;

    /// Adds a piece that is placed after all the parts so far, with its cells as they are once their rows have cleared.
    void addMove(Tetromino type, Squares cells);
    /// Splits the cells into pieces of that shape, and adds those. Returns false if they are not such pieces, or too
    /// many.
    bool addParts(const Squares& cells, Tetromino type, bool isSpin = false);
};

Tetromino mirrorOf(Tetromino type);
Squares mirrorOf(Squares cells);

/// The piece of that shape, after that many turns, which covers the first of the cells in their sorted order, and the
/// cells that it leaves. Nothing if it does not lie within them.
std::optional<std::pair<Squares, Squares>> cutOut(Squares cells, Tetromino type, std::size_t turns);

} // namespace stackwell
