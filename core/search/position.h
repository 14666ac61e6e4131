#pragma once

#include "game.h"
#include "placements.h"

#include <optional>
#include <vector>

namespace stackwell {

/// What to do with the piece in play.
struct Decision {
    bool holds = false; ///< Whether to hold first. The placement is then that of the piece that comes instead.
    Placement placement;
};

/// What a player sees of a game, and so all that the bot may know.
struct Position {
    Rulebook rulebook;
    Board board;
    TurnResult piece;
    std::optional<ShapeId> hold{};
    bool canHold = true;
    std::vector<ShapeId> next{};
    int combo = kNoCombo;
    bool backToBack = false;
    int incomingRows = 0;
    HalfTurns halfTurns = HalfTurns::Allowed;

    /// Returns nothing while no piece is in play.
    static std::optional<Position> of(const Game& game, std::size_t previews = kMaxQueuePieces);

    /// Whether the fast bitboard search can handle this position.
    bool isStandard() const;
    std::vector<Decision> decisions() const;
    /// Returns the decision that puts that shape in those cells with that spin, if there is one.
    std::optional<Decision> decisionFor(ShapeId shape, const Squares& cells, Spin spin) const;
    /// Returns the board with the piece placed and the full rows removed.
    Board boardAfter(const Piece& placed, int* rowsCleared = nullptr) const;
    /// Updates `combo` and `backToBack` for a lock with that spin and that many cleared rows.
    void followChains(Spin spin, int rows);
    /// Returns the position for the next piece, ignoring garbage. Returns nothing if that piece is unknown or cannot
    /// appear.
    std::optional<Position> after(const Decision& decision) const;
};

} // namespace stackwell
