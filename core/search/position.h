#pragma once

#include "game.h"
#include "placements.h"

#include <optional>
#include <vector>

namespace stackwell {

/// What to do with the piece in play.
struct Decision {
    bool holds = false; ///< First; the placement is then that of the piece that comes instead.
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

    /// Nothing while no piece is in play.
    static std::optional<Position> of(const Game& game, std::size_t previews = kMaxQueuePieces);

    /// Whether the bitboard search knows this game.
    bool isStandard() const;
    std::vector<Decision> decisions() const;
    /// The one that puts that shape in those cells with that spin.
    std::optional<Decision> decisionFor(ShapeId shape, const Squares& cells, Spin spin) const;
    /// With the piece in it and the full rows gone.
    Board boardAfter(const Piece& placed, int* rowsCleared = nullptr) const;
    /// Moves the combo and back-to-back on by a lock.
    void followChains(Spin spin, int rows);
    /// The position for the next piece, as far as it is known, leaving garbage aside.
    std::optional<Position> after(const Decision& decision) const;
};

} // namespace stackwell
