#pragma once

#include "stack.h"

#include <bitset>
#include <span>
#include <string>

namespace stackwell {

constexpr std::size_t kMostPiecesInDiagram = 10;

/// One way to build one bag of an opener.
struct Diagram {
    struct Part {
        Tetromino type;
        Squares cells; ///< As drawn, before any row is cleared.
        bool isSpin = false;
    };

    /// Says which parts have been placed.
    using Placed = std::bitset<kMostPiecesInDiagram>;

    Stack base; ///< What the earlier bags left. Empty for a first bag.
    std::vector<Part> parts;

    /// With the full rows cleared.
    Stack stackWith(Placed placed) const;
    /// Whether some order brings all the other parts to their places under SRS.
    bool canBeFinished(Placed placed) const;
    Diagram mirrored() const;
};

struct Opener {
    std::string id;
    std::string name; ///< Players use the same names in every language.
    std::vector<Diagram> diagrams;
};

using OpenerBook = std::vector<Opener>;

/// A move of a game, as far as the book cares.
struct OpeningMove {
    Tetromino type;
    Stack after; ///< Without the garbage under it.
    bool isSpinClear = false;
};

struct OpenerMatch {
    const Opener* opener = nullptr;
    std::size_t moves = 0; ///< How many of the first moves follow it.
};

/// The opener, or its mirror image, that the moves follow furthest from an empty board. Only outlines count, so any
/// pieces may fill them. The spin or the perfect clear that an opener leads to is part of it.
OpenerMatch matchOpener(const OpenerBook& book, std::span<const OpeningMove> moves);

} // namespace stackwell
