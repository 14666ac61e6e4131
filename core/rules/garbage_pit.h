#pragma once

#include "board.h"
#include "random.h"

namespace stackwell {

/// The rows that a player digs through: keeps the bottom of the board supplied until they run out.
class GarbagePit {
public:
    GarbagePit(int rows, BoardSize visible, Seed seed);

    /// Those on the board and those still to come.
    int rowsLeft() const { return m_rowsLeft; }

    /// Call before `rows` are removed.
    void countCleared(const Board& board, RowSet rows);

    /// False if that pushed a square off the top.
    bool refill(Board& board);

    bool operator==(const GarbagePit&) const = default;

private:
    Random m_random;
    int m_rowsLeft;
    int m_maxShowing;
    int m_showing = 0;
    int m_lastHole;
};

} // namespace stackwell
