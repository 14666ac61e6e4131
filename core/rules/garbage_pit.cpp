#include "garbage_pit.h"

#include <algorithm>

namespace stackwell {
namespace {

constexpr int kMaxShowingRows = 10;

/// Holes have their own random stream, so that they never change the order of the pieces.
Seed holeSeed(Seed seed)
{
    return Seed{~static_cast<std::uint64_t>(seed)};
}

} // namespace

GarbagePit::GarbagePit(int rows, BoardSize visible, Seed seed)
    : m_random(holeSeed(seed))
    , m_rowsLeft(rows)
    , m_maxShowing(std::min(kMaxShowingRows, visible.height / 2))
    , m_lastHole(m_random.below(visible.width))
{
}

void GarbagePit::countCleared(const Board& board, RowSet rows)
{
    for (int y = 0; y < board.height(); ++y) {
        if (rows[y] && board.holdsGarbage(y)) {
            --m_showing;
            --m_rowsLeft;
        }
    }
}

bool GarbagePit::topUp(Board& board)
{
    m_showing = 0;
    for (int y = 0; y < board.height(); ++y)
        m_showing += board.holdsGarbage(y) ? 1 : 0;
    return refill(board);
}

bool GarbagePit::refill(Board& board)
{
    bool hadRoom = true;
    for (; m_showing < std::min(m_maxShowing, m_rowsLeft); ++m_showing) {
        m_lastHole = (m_lastHole + 1 + m_random.below(board.width() - 1)) % board.width();
        Row row(board.width(), Cell::garbage());
        row[m_lastHole] = Cell();
        hadRoom = board.raise(row) && hadRoom;
    }
    return hadRoom;
}

} // namespace stackwell
