#include "rotation.h"
#include "srs_kicks.h"

#include <algorithm>
#include <cstdlib>

namespace stackwell {
namespace {

/// The middle of the smallest square box around the shape, in half cells. A shape that cannot sit in the middle of
/// its box sits high and to the left; for the tetrominoes that is exactly SRS.
Point doubledCenter(Bounds bounds)
{
    const int side = bounds.longerSide();
    const int boxLeft = bounds.left - (side - bounds.width()) / 2;
    const int boxTop = bounds.top + (side - bounds.height()) / 2;
    return {2 * boxLeft + side - 1, 2 * boxTop - side + 1};
}

Squares turnedAbout(Squares squares, Point doubledPivot)
{
    for (Point& square : squares) {
        const Point doubled = turnedClockwise(square + square - doubledPivot) + doubledPivot;
        square = {doubled.x / 2, doubled.y / 2};
    }
    return squares;
}

/// Returns every offset up to those that put the turned shape's side or bottom where the old one's was, nearest first.
/// One of them always clears a wall or the floor, and none reaches further than is needed for that.
Kicks edgeKicks(Bounds before, Bounds after)
{
    const auto [leftmost, rightmost] = std::minmax({0, before.left - after.left, before.right - after.right});
    Kicks kicks;
    for (int y = 0; y <= std::max(0, before.bottom - after.bottom); ++y) {
        for (int x = leftmost; x <= rightmost; ++x)
            kicks.push_back({x, y});
    }
    std::ranges::stable_sort(kicks, {}, [](Point kick) { return std::abs(kick.x) + kick.y; });
    return kicks;
}

void appendUntried(Kicks& kicks, const Kicks& more)
{
    for (const Point kick : more) {
        if (std::ranges::find(kicks, kick) == kicks.end())
            kicks.push_back(kick);
    }
}

} // namespace

PieceForm modernForm(const Shape& shape, BoardSize visible, KickSet kickSet)
{
    const std::optional<Tetromino> tetromino = tetrominoOf(shape);
    const Bounds drawn = boundsOf(shape.squares);

    PieceForm form;
    form.color = shape.color;
    form.scoresSpins = tetromino == Tetromino::T;
    // The origin is the middle of the lowest row, whatever pivot the shape has under Classic rules.
    form.squares[0] = translated(shape.squares, {-drawn.left - (drawn.width() - 1) / 2, -drawn.bottom});
    form.spawnOrigin = {spawnColumn(form.squares[0], visible), visible.height};

    const Point center = doubledCenter(boundsOf(form.squares[0]));
    for (std::size_t i = 1; i < kOrientationCount; ++i)
        form.squares[i] = turnedAbout(form.squares[i - 1], center);

    for (std::size_t from = 0; from < kOrientationCount; ++from) {
        for (std::size_t to = 0; to < kOrientationCount; ++to) {
            if (from == to)
                continue;
            Kicks& kicks = form.kicks[from][to];
            kicks = srsKicks(drawn.longerSide(), kickSet, static_cast<Orientation>(from), static_cast<Orientation>(to));
            if (!tetromino)
                appendUntried(kicks, edgeKicks(boundsOf(form.squares[from]), boundsOf(form.squares[to])));
        }
    }
    return form;
}

} // namespace stackwell
