#include "board.h"

#include <algorithm>
#include <bit>

namespace stackwell {

Board::Board(BoardSize size)
    : m_size(size)
{
}

void Board::set(Point point, Cell cell)
{
    m_cells[point.y][point.x] = cell;
    if (cell.isEmpty())
        m_filled[point.y] &= ~columnBit(point.x);
    else
        m_filled[point.y] |= columnBit(point.x);

    m_joinedRight[point.y] &= ~(columnBit(point.x) | columnBit(point.x) >> 1U);
    for (int y = std::max(point.y - 1, 0); y <= point.y; ++y)
        m_joinedUp[y] &= ~columnBit(point.x);
}

void Board::join(const Squares& squares, Point origin)
{
    const auto isPlaced = [&](Point offset) {
        return isMarked(m_filled, origin + offset) && std::ranges::find(squares, offset) != squares.end();
    };
    for (const Point offset : squares) {
        const Point square = origin + offset;
        if (isPlaced(offset) && isPlaced(offset + Point{1, 0}))
            m_joinedRight[square.y] |= columnBit(square.x);
        if (isPlaced(offset) && isPlaced(offset + Point{0, 1}))
            m_joinedUp[square.y] |= columnBit(square.x);
    }
}

bool Board::fits(const Squares& squares, Point origin) const
{
    return std::ranges::all_of(squares, [&](Point square) { return isFree(origin + square); });
}

int Board::stackHeight() const
{
    int rows = height();
    while (rows > 0 && m_filled[rows - 1] == 0)
        --rows;
    return rows;
}

RowSet Board::fullRows() const
{
    RowSet rows;
    for (int y = 0; y < height(); ++y)
        rows[y] = std::countr_one(m_filled[y]) == width();
    return rows;
}

bool Board::holdsGarbage(int y) const
{
    return std::ranges::any_of(m_cells[y], &Cell::isGarbage);
}

void Board::removeRows(RowSet rows)
{
    if (rows.none())
        return;
    int kept = 0;
    for (int y = 0; y < height(); ++y) {
        if (rows[y])
            continue;
        m_filled[kept] = m_filled[y];
        m_cells[kept] = m_cells[y];
        m_joinedRight[kept] = m_joinedRight[y];
        m_joinedUp[kept] = y + 1 < height() && rows[y + 1] ? 0 : m_joinedUp[y];
        ++kept;
    }
    for (BoardBits* bits : {&m_filled, &m_joinedRight, &m_joinedUp})
        std::fill(bits->begin() + kept, bits->end(), 0);
    std::fill(m_cells.begin() + kept, m_cells.end(), RowCells{});
}

bool Board::raise(const Row& row)
{
    const bool hadRoom = m_filled[height() - 1] == 0;
    for (BoardBits* bits : {&m_filled, &m_joinedRight, &m_joinedUp})
        std::shift_right(bits->begin(), bits->begin() + height(), 1);
    std::shift_right(m_cells.begin(), m_cells.begin() + height(), 1);
    for (int x = 0; x < width(); ++x)
        set({x, 0}, row[x]);
    return hadRoom;
}

} // namespace stackwell
