#pragma once

#include "board.h"
#include "random.h"

namespace stackwell {

/// The garbage rows that a player digs through in Dig. It refills the bottom of the board until the rows run out.
class GarbagePit {
public:
    GarbagePit(int rows, BoardSize visible, Seed seed);

    /// The garbage rows still to clear, both on the board and yet to come.
    int rowsLeft() const { return m_rowsLeft; }

    /// Counts the garbage rows among `rows`. Call it before they are removed from the board.
    void countCleared(const Board& board, RowSet rows);

    /// Adds garbage rows under the stack. Returns false if that pushed a square off the top.
    bool refill(Board& board);
    /// The same for garbage without end: it goes by the rows that are on the board, however the others went.
    bool topUp(Board& board);

    bool operator==(const GarbagePit&) const = default;

private:
    Random m_random;
    int m_rowsLeft;
    int m_maxShowing;
    int m_showing = 0;
    int m_lastHole;
};

} // namespace stackwell
