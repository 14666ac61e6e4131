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

int Stack::place(Tetromino type, Spot spot)
{
    for (const Point cell : outlineAt(type, spot.orientation))
        columns[spot.x + cell.x] |= rowBit(spot.y + cell.y);
    Column full = ~Column{0};
    for (const Column column : columns)
        full &= column;
    int rows = 0;
    // Remove rows from the top down, so that a removal does not move the full rows that remain.
    for (; full != 0; full &= full - 1, ++rows) {
        const Column row = full & (0 - full);
        for (Column& column : columns)
            column = (column & ~(row | (row - 1))) | (column & (row - 1)) << 1U;
    }
    return rows;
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

Squares cellsOf(Tetromino type, Spot spot)
{
    const Outline& outline = outlineAt(type, spot.orientation);
    return translated({outline.begin(), outline.end()}, {spot.x, spot.y});
}

} // namespace stackwell
