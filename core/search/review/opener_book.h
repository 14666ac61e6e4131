#pragma once

#include "diagram.h"
#include "goal.h"

#include <span>
#include <string>

namespace stackwell {

struct Opener {
    std::string id;
    std::string name; ///< Players use the same names in every language.
    std::vector<Diagram> diagrams;
    std::string purpose{}; ///< In English, if it is bundled.
    Goal payoff{};         ///< What it is built for, counted from its first piece.

    /// Whether that diagram is a way to begin, and not one to go on.
    bool beginsWith(const Diagram& diagram) const { return diagram.base == diagrams.front().base; }
    /// The diagrams, and then their mirror images.
    std::vector<Diagram> diagramsWithMirrors() const;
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
