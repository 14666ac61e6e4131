#pragma once

#include "exercise.h"
#include "review.h"

namespace stackwell {

/// A mistake from a game, as a position in which to find a better move.
struct MistakePuzzle {
    Exercise exercise;
    int moveNumber = 0;
    Squares played; ///< Where the piece went in the game.
    Finding finding;
};

/// The costliest mistakes of the review that have a clear answer: a few good moves, with the played one far behind.
std::vector<MistakePuzzle> puzzlesFrom(const Review& review, const Timeline& timeline, std::size_t previews,
                                       const ShapeSet& tetrominoes);

} // namespace stackwell
