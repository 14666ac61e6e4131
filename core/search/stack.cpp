#include "stack.h"

#include <algorithm>

namespace stackwell {

namespace {

constexpr auto kOutlines = [] {
    std::array<std::array<Outline, kOrientationCount>, kTetrominoCount> table{};
    for (std::size_t type = 0; type < kTetrominoCount; ++type) {
        for (std::size_t turns = 0; turns < kOrientationCount; ++turns)
            table[type][turns] = outlineOf(static_cast<Tetromino>(type), turns);
    }
    return table;
}();

const Outline& outlineAt(Tetromino type, Orientation orientation)
{
    return kOutlines[static_cast<std::size_t>(type)][indexOf(orientation)];
}

} // namespace

Stack Stack::of(const Board& board)
{
    Stack stack;
    for (int y = 0; y < std::min(board.stackHeight(), kStackRows); ++y) {
        for (int x = 0; x < kStackWidth; ++x)
            stack.columns[x] |= board.isFree({x, y}) ? 0 : rowBit(y);
    }
    return stack;
}

bool Stack::fits(Tetromino type, Point origin) const
{
    return std::ranges::none_of(outlineAt(type, Orientation::Spawn), [&](Point cell) {
        return (columns[origin.x + cell.x] & rowBit(origin.y + cell.y)) != 0;
    });
}

bool Stack::isOpenAbove(Tetromino type, Spot spot) const
{
    return std::ranges::all_of(outlineAt(type, spot.orientation),
                               [&](Point cell) { return heightOf(columns[spot.x + cell.x]) <= spot.y + cell.y; });
}

bool Stack::holdsFast(Tetromino type, Spot spot) const
{
    return std::ranges::all_of(std::array<Point, 3>{{{0, 1}, {-1, 0}, {1, 0}}}, [&](Point step) {
        return std::ranges::any_of(outlineAt(type, spot.orientation), [&](Point cell) {
            const int x = spot.x + cell.x + step.x;
            return x < 0 || x >= kStackWidth || (columns[x] & rowBit(spot.y + cell.y + step.y)) != 0;
        });
    });
}

Column Stack::fill(Tetromino type, Spot spot)
{
    for (const Point cell : outlineAt(type, spot.orientation))
        columns[spot.x + cell.x] |= rowBit(spot.y + cell.y);
    return fullRows();
}

void Stack::remove(Column rows)
{
    // From the top down, so that a removal does not move the rows that remain.
    for (; rows != 0; rows &= rows - 1) {
        const Column row = rows & (0 - rows);
        for (Column& column : columns)
            column = (column & ~(row | (row - 1))) | (column & (row - 1)) << 1U;
    }
}

int Stack::place(Tetromino type, Spot spot)
{
    const Column full = fill(type, spot);
    remove(full);
    return full == 0 ? 0 : std::popcount(full);
}

std::uint64_t Stack::hash() const
{
    std::uint64_t mixed = 0;
    for (std::size_t x = 0; x < columns.size(); x += 2) {
        mixed = (mixed ^ (std::uint64_t{columns[x]} << 32U | columns[x + 1])) * 0x9e3779b97f4a7c15U;
        mixed ^= mixed >> 29U;
    }
    return mixed;
}

Spot spotCovering(Tetromino type, const Squares& cells, Spin spin)
{
    Spot spot{};
    // An upright I can have its origin outside the board in the orientation Right, so Left comes later and wins.
    for (const Orientation orientation :
         {Orientation::Reversed, Orientation::Right, Orientation::Left, Orientation::Spawn}) {
        const Outline& outline = outlineAt(type, orientation);
        const Point origin = std::ranges::min(cells) - std::ranges::min(outline);
        if (std::ranges::all_of(outline, [&](Point cell) { return std::ranges::count(cells, origin + cell) > 0; }))
            spot = {orientation, static_cast<std::uint8_t>(origin.x), static_cast<std::uint8_t>(origin.y), spin};
    }
    return spot;
}

Squares cellsOf(Tetromino type, Spot spot)
{
    const Outline& outline = outlineAt(type, spot.orientation);
    return translated({outline.begin(), outline.end()}, {spot.x, spot.y});
}

} // namespace stackwell
