#pragma once

#include "geometry.h"
#include "range.h"
#include "shape.h"

#include <array>
#include <bitset>
#include <optional>
#include <vector>

namespace stackwell {

/// Empty, garbage, or a square of one shape.
class Cell {
public:
    constexpr Cell() = default;
    constexpr explicit Cell(ShapeId shape)
        : m_code(static_cast<std::uint8_t>(indexOf(shape) + kFirstShapeCode))
    {
    }

    static constexpr Cell garbage()
    {
        Cell cell;
        cell.m_code = kGarbageCode;
        return cell;
    }

    constexpr bool isEmpty() const { return m_code == 0; }
    constexpr bool isGarbage() const { return m_code == kGarbageCode; }
    constexpr std::optional<ShapeId> shape() const
    {
        if (m_code < kFirstShapeCode)
            return std::nullopt;
        return static_cast<ShapeId>(m_code - kFirstShapeCode);
    }

    constexpr bool operator==(const Cell&) const = default;

private:
    static constexpr std::uint8_t kGarbageCode = 1;
    static constexpr std::uint8_t kFirstShapeCode = 2;

    std::uint8_t m_code = 0;
};

struct BoardSize {
    int width = 10;
    int height = 20;

    constexpr bool operator==(const BoardSize&) const = default;
};

constexpr Range kBoardWidthRange{4, 32};
constexpr Range kVisibleHeightRange{8, 40};
constexpr int kMaxHiddenRows = 20;
constexpr int kMaxBoardRows = kVisibleHeightRange.max + kMaxHiddenRows;

using Row = std::vector<Cell>;
using RowSet = std::bitset<kMaxBoardRows>;

/// The settled squares, hidden rows included. Everything outside counts as filled, so walls need no special case.
class Board {
public:
    explicit Board(BoardSize size);

    int width() const { return m_size.width; }
    int height() const { return m_size.height; }

    /// `point` must be on the board.
    Cell at(Point point) const { return m_cells[point.y][point.x]; }
    void set(Point point, Cell cell);
    /// Notes that those squares are one piece, for drawing. A square that is set again, or cut off by a clear, comes
    /// loose.
    void join(const Squares& squares, Point origin);
    bool isJoinedRight(Point point) const { return isMarked(m_joinedRight, point); }
    bool isJoinedUp(Point point) const { return isMarked(m_joinedUp, point); }

    bool isFree(Point point) const
    {
        return point.x >= 0 && point.x < width() && point.y >= 0 && point.y < height()
            && (m_filled[point.y] & columnBit(point.x)) == 0;
    }
    bool fits(const Squares& squares, Point origin) const;

    /// The number of rows up to and including the highest filled one.
    int stackHeight() const;
    RowSet fullRows() const;
    bool holdsGarbage(int y) const;

    /// The rows above move down unchanged and empty ones enter on top.
    void removeRows(RowSet rows);

    /// Pushes the stack up and puts `row` under it. Returns false if that pushed a square off the top.
    bool raise(const Row& row);

    /// The joins are left out, because no rule depends on them.
    bool operator==(const Board& other) const { return m_size == other.m_size && m_cells == other.m_cells; }

private:
    using RowBits = std::uint32_t;
    using BoardBits = std::array<RowBits, kMaxBoardRows>;
    using RowCells = std::array<Cell, kBoardWidthRange.max>;

    static constexpr RowBits columnBit(int x) { return RowBits{1} << x; }

    static bool isMarked(const BoardBits& bits, Point point)
    {
        return point.x >= 0 && point.x < kBoardWidthRange.max && point.y >= 0 && point.y < kMaxBoardRows
            && (bits[point.y] & columnBit(point.x)) != 0;
    }

    BoardSize m_size;
    BoardBits m_joinedRight{};
    BoardBits m_joinedUp{};
    BoardBits m_filled{}; ///< Mirrors m_cells, for quick tests of whole rows.
    std::array<RowCells, kMaxBoardRows> m_cells{};
};

} // namespace stackwell
