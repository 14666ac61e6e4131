#pragma once

#include "game.h"
#include "rulebook.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace stackwell {

/// Somewhere a piece can lock, and how it gets there.
struct Placement {
    Piece piece;
    Spin spin = Spin::None;
    std::vector<Action> keys; ///< The fewest taps after which a hard drop locks the piece there.
};

enum class HalfTurns : std::uint8_t { Allowed, Forbidden };
/// What a soft drop does to a piece that it brings to rest.
enum class Landing : std::uint8_t { StaysFree, Locks };
Landing landingOf(const Rulebook& rulebook);

/// How gravity limits where a player can bring a piece.
struct Gravity {
    float rowsPerShift = 0; ///< How far a piece falls in the time that a person takes to move it one column.
    bool locksOnLanding = false;

    static Gravity of(const Game& game);
};

/// The general move generator, for any rules, shapes and board. Returns every set of cells that `from` can come to rest
/// in, once for each spin that it can lock with. The fast generator in reach.h is tested against this one, which also
/// supplies the keys for its moves.
std::vector<Placement> findPlacements(const Board& board, const PieceForm& form, const TurnResult& from,
                                      HalfTurns halfTurns, Landing landing, Gravity gravity = {});

/// Returns the placement with those cells and that spin, or null.
const Placement* findAmong(const std::vector<Placement>& placements, const PieceForm& form, const Squares& cells,
                           Spin spin);

/// Returns the piece as it is just after it has appeared, or nothing if there is no room for it.
std::optional<Piece> enteredPiece(const Board& board, const Rulebook& rulebook, ShapeId shape);

} // namespace stackwell
