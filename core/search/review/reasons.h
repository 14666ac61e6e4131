#pragma once

#include "judgement.h"

namespace stackwell {

/// A line of moves, with what each of them leads to.
struct PlayedOutLine {
    std::vector<Decision> moves;
    std::vector<Clear> clears;
    std::vector<Board> boards; ///< After each move.

    /// It ends early at a move that the game's own rules and gravity do not allow.
    static PlayedOutLine of(Position position, const Decision& first, std::span<const PlannedMove> continuation);
};

/// The damage that the first move of `played` does and that of `better` avoids, if any can be shown.
std::optional<Finding> findDamage(const Position& position, const PlayedOutLine& played, const PlayedOutLine& better,
                                  Aim aim, const Hindsight& hindsight);

/// A perfect clear, a spin or a quad that `better` has, and neither `played` nor the game itself.
std::optional<Finding> findMissedPayoff(const PlayedOutLine& played, const PlayedOutLine& better,
                                        const Hindsight& hindsight);

} // namespace stackwell
