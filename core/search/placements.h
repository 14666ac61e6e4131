#pragma once

#include "rulebook.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace stackwell {

/// Somewhere a piece can lock, and how it gets there.
struct Placement {
    Piece piece;
    Spin spin = Spin::None;
    std::vector<Action> keys; ///< The fewest taps; a hard drop then locks it there.
};

enum class HalfTurns : std::uint8_t { Allowed, Forbidden };
/// What a soft drop does to a piece that it brings to rest.
enum class Landing : std::uint8_t { StaysFree, Locks };
Landing landingOf(const Rulebook& rulebook);

/// The plain move generator, for any rules, shapes and board: every set of cells that `from` can come to rest in, once
/// for each spin that it can lock with. It is also what the fast one is checked against, and where its keys come from.
std::vector<Placement> findPlacements(const Board& board, const PieceForm& form, const TurnResult& from,
                                      HalfTurns halfTurns, Landing landing);

/// The one with the same cells and spin, if any.
const Placement* findAmong(const std::vector<Placement>& placements, const PieceForm& form, const Squares& cells,
                           Spin spin);

/// Where the shape is once it has appeared; nothing if it cannot.
std::optional<Piece> enteredPiece(const Board& board, const Rulebook& rulebook, ShapeId shape);

} // namespace stackwell
