#pragma once

#include "piece.h"

#include <array>
#include <bit>
#include <cstdint>

namespace stackwell {

// The standard game, cut down to what a search needs: tetrominoes, ten columns and no colours.

constexpr int kStackWidth = 10;
constexpr int kStackRows = 32;
/// This height leaves room above the stack for a piece and its kicks.
constexpr int kTallestSearchedStack = 24;

/// Only an I can fill a well that is this deep.
constexpr int kDeepWellRows = 3;

/// One column. The floor is the highest bit, so that a carry runs downward, as a piece falls.
using Column = std::uint32_t;

constexpr Column rowBit(int y)
{
    return Column{1} << (kStackRows - 1 - y);
}

constexpr Column lowestRows(int count)
{
    return count >= kStackRows ? ~Column{0} : ~(~Column{0} >> count);
}

constexpr int heightOf(Column column)
{
    return kStackRows - std::countr_zero(column);
}

constexpr int kCellsInTetromino = 4;

using Outline = std::array<Point, kCellsInTetromino>;

/// Returns the piece's cells as offsets from its origin, after that many clockwise turns under Modern rules.
constexpr Outline outlineOf(Tetromino type, std::size_t turns)
{
    constexpr std::array<Outline, kTetrominoCount> kSpawnStates{{
        {{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}},
        {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
        {{{-1, 0}, {0, 0}, {1, 0}, {0, 1}}},
        {{{-1, 0}, {0, 0}, {1, 0}, {-1, 1}}},
        {{{-1, 0}, {0, 0}, {1, 0}, {1, 1}}},
        {{{-1, 0}, {0, 0}, {0, 1}, {1, 1}}},
        {{{-1, 1}, {0, 1}, {0, 0}, {1, 0}}},
    }};
    Outline cells = kSpawnStates[static_cast<std::size_t>(type)];
    for (; turns > 0 && type != Tetromino::O; --turns) {
        for (Point& cell : cells)
            cell = turnedClockwise(cell) + Point{type == Tetromino::I ? 1 : 0, 0};
    }
    return cells;
}

/// Where a tetromino rests. Of two states that look alike, only Spawn or Left is used.
struct Spot {
    Orientation orientation;
    std::uint8_t x;
    std::uint8_t y;
    Spin spin;

    bool operator==(const Spot&) const = default;
};

/// A list of fixed capacity, so that a search allocates nothing.
struct SpotList {
    std::array<Spot, 1024> spots;
    std::size_t count = 0;

    const Spot* begin() const { return spots.data(); }
    const Spot* end() const { return spots.data() + count; }
};

struct Stack {
    std::array<Column, kStackWidth> columns{};

    /// `board` must be ten wide. Rows above kStackRows are left out.
    static Stack of(const Board& board);

    int height() const
    {
        Column all = 0;
        for (const Column column : columns)
            all |= column;
        return heightOf(all);
    }

    int holes() const
    {
        int count = 0;
        for (const Column column : columns)
            count += heightOf(column) - std::popcount(column);
        return count;
    }

    int filledCells() const
    {
        int count = 0;
        for (const Column column : columns)
            count += std::popcount(column);
        return count;
    }

    Column fullRows() const
    {
        Column full = ~Column{0};
        for (const Column column : columns)
            full &= column;
        return full;
    }

    bool fits(Tetromino type, Point origin) const;
    /// Whether the piece can get there by falling straight down.
    bool isOpenAbove(Tetromino type, Spot spot) const;
    /// Whether the piece can move neither sideways nor up from there.
    bool holdsFast(Tetromino type, Spot spot) const;
    /// Writes the piece into the stack, and returns the rows that are then full.
    Column fill(Tetromino type, Spot spot);
    void remove(Column rows);
    /// Writes the piece into the stack, removes the full rows, and returns how many there were.
    int place(Tetromino type, Spot spot);
    std::uint64_t hash() const;

    bool operator==(const Stack&) const = default;
};

Squares cellsOf(Tetromino type, Spot spot);
/// `cells` must be those of that tetromino, on the board.
Spot spotCovering(Tetromino type, const Squares& cells, Spin spin);

} // namespace stackwell
