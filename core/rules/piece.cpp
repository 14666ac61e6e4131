#include "piece.h"

#include <algorithm>

namespace stackwell {
namespace {

/// Whether the first blocked square, in reading order, lies in the origin's column.
bool isBlockedInCenterColumn(const Board& board, const PieceForm& form, const Piece& piece)
{
    std::optional<Point> first;
    for (const Point square : form.squaresAt(piece.orientation)) {
        const bool readsEarlier = !first || square.y > first->y || (square.y == first->y && square.x < first->x);
        if (readsEarlier && !board.isFree(piece.origin + square))
            first = square;
    }
    return first && first->x == 0;
}

} // namespace

bool fits(const Board& board, const PieceForm& form, const Piece& piece)
{
    return board.fits(form.squaresAt(piece.orientation), piece.origin);
}

int dropDistance(const Board& board, const PieceForm& form, const Piece& piece)
{
    int rows = 0;
    while (fits(board, form, piece.movedBy({0, -rows - 1})))
        ++rows;
    return rows;
}

Spin spinByCorners(const Board& board, const Piece& piece, bool upgraded)
{
    // The corners go clockwise from the top left, so the two in front of a T start at the index of its orientation.
    static constexpr std::array<Point, kOrientationCount> kCorners{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}}};
    const auto filled = [&](std::size_t corner) {
        return board.isFree(piece.origin + kCorners[(indexOf(piece.orientation) + corner) % kCorners.size()]) ? 0 : 1;
    };
    const int front = filled(0) + filled(1);
    if (front + filled(2) + filled(3) < 3)
        return Spin::None;
    return front == 2 || upgraded ? Spin::Full : Spin::Mini;
}

bool isStuck(const Board& board, const PieceForm& form, const Piece& piece)
{
    return std::ranges::none_of(std::array<Point, 4>{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}},
                                [&](Point step) { return fits(board, form, piece.movedBy(step)); });
}

std::optional<TurnResult> tryTurn(const Board& board, const PieceForm& form, const Piece& piece, Turn turn)
{
    const Piece inPlace{piece.shape, turned(piece.orientation, turn), piece.origin};
    if (form.centerColumnStopsKicks && isBlockedInCenterColumn(board, form, inPlace))
        return std::nullopt;

    const Kicks& kicks = form.kicksFor(piece.orientation, turn);
    for (std::size_t i = 0; i < kicks.size(); ++i) {
        const Piece kicked = inPlace.movedBy(kicks[i]);
        if (!fits(board, form, kicked))
            continue;
        const bool upgraded = i == kUpgradingKickIndex && turn != Turn::Half;
        const Spin spin = form.scoresSpins ? spinByCorners(board, kicked, upgraded) : Spin::None;
        const bool isStuckSpin = spin == Spin::None && form.scoresStuckSpins && isStuck(board, form, kicked);
        return TurnResult{kicked, isStuckSpin ? Spin::Mini : spin};
    }
    return std::nullopt;
}

} // namespace stackwell
