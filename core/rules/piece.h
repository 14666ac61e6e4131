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

/// A quarter turn that needs the kick with this index turns a mini spin into a full one.
constexpr std::size_t kUpgradingKickIndex = 4;

/// The spin of a T that has just turned, by how many of the cells at its corners are filled.
Spin spinByCorners(const Board& board, const Piece& piece, bool upgraded);
/// Whether the piece can move neither sideways, nor up, nor down.
bool isStuck(const Board& board, const PieceForm& form, const Piece& piece);

/// Returns the turned piece after the first kick that fits, or nothing if none does.
std::optional<TurnResult> tryTurn(const Board& board, const PieceForm& form, const Piece& piece, Turn turn);

} // namespace stackwell
