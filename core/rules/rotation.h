#pragma once

#include "board.h"
#include "geometry.h"
#include "shape.h"

#include <array>
#include <vector>

namespace stackwell {

enum class KickSet : std::uint8_t { Srs, SrsPlus };

/// The offsets that a turn tries, in order.
using Kicks = std::vector<Point>;

/// How one shape looks, appears and turns under one rotation system. Worked out once for each game, so that the
/// engine only looks things up.
struct PieceForm {
    Rgb color{};
    std::array<Squares, kOrientationCount> squares;
    /// Indexed [from][to]. An empty list means that the turn is not allowed.
    std::array<std::array<Kicks, kOrientationCount>, kOrientationCount> kicks;
    Point spawnOrigin;
    bool scoresSpins = false;
    bool scoresStuckSpins = false; ///< A turn after which the piece cannot move at all is at least a mini spin.
    bool centerColumnStopsKicks = false;

    const Squares& squaresAt(Orientation orientation) const { return squares[indexOf(orientation)]; }
    const Kicks& kicksFor(Orientation from, Turn turn) const
    {
        return kicks[indexOf(from)][indexOf(turned(from, turn))];
    }
    void setQuarterTurnKicks(const Kicks& offsets);
};

using RotationSystem = PieceForm (*)(const Shape& shape, BoardSize visible, KickSet kickSet);

PieceForm classicForm(const Shape& shape, BoardSize visible, KickSet kickSet);
PieceForm modernForm(const Shape& shape, BoardSize visible, KickSet kickSet);

/// retroForm() and arcadeForm() accept tetrominoes only.
PieceForm retroForm(const Shape& shape, BoardSize visible, KickSet kickSet);
PieceForm arcadeForm(const Shape& shape, BoardSize visible, KickSet kickSet);

/// The middle column, or the nearest one that keeps `squares` between the walls.
int spawnColumn(const Squares& squares, BoardSize visible);

} // namespace stackwell
