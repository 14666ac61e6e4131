#pragma once

#include "board.h"
#include "rotation.h"

#include <optional>

namespace stackwell {

/// A shape at a place. Its squares come from the shape's PieceForm.
struct Piece {
    ShapeId shape{};
    Orientation orientation = Orientation::Spawn;
    Point origin;

    Piece movedBy(Point offset) const { return {shape, orientation, origin + offset}; }
    bool operator==(const Piece&) const = default;
};

enum class Spin : std::uint8_t { None, Mini, Full };

struct TurnResult {
    Piece piece;
    Spin spin = Spin::None; ///< The spin that the piece scores if it locks there.
};

bool fits(const Board& board, const PieceForm& form, const Piece& piece);

/// How many rows the piece can fall.
int dropDistance(const Board& board, const PieceForm& form, const Piece& piece);

/// Returns the turned piece after the first kick that fits, or nothing if none does.
std::optional<TurnResult> tryTurn(const Board& board, const PieceForm& form, const Piece& piece, Turn turn);

} // namespace stackwell
