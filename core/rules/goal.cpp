#include "goal.h"

#include <algorithm>

namespace stackwell {

void Deeds::add(const LockFacts& lock)
{
    using enum Deed;
    Deeds& self = *this;
    const Clear& clear = lock.clear;
    ++self[Pieces];
    if (clear.rows == 0)
        return;
    self[Lines] += clear.rows;
    self[GarbageRows] += lock.garbageRows;
    self[Attack] += lock.attack;
    self[Quads] += clear.rows >= kQuadRows ? 1 : 0;
    if (clear.spin == Spin::Full)
        ++self[std::array{SpinSingles, SpinDoubles, SpinTriples}[std::min(clear.rows, 3) - 1]];
    self[TSpins] += clear.spin == Spin::Full ? 1 : 0;
    self[Spins] += clear.spin != Spin::None || lock.isWedged ? 1 : 0;
    self[PerfectClears] += clear.isPerfect ? 1 : 0;
    self[Combo] = std::max(self[Combo], lock.streaks.combo + 1);
    self[BackToBack] = std::max(self[BackToBack], lock.streaks.difficultClears);
}

bool Deeds::cover(const Deeds& needs) const
{
    return std::ranges::equal(m_counts, needs.m_counts, std::greater_equal());
}

bool Goal::isMetBy(const Deeds& done, int holes, int rows) const
{
    return done.cover(needs) && holes <= mostHolesLeft.value_or(holes) && rows <= mostRowsLeft.value_or(rows);
}

bool Goal::isOutOfReach(const Deeds& done, Streaks streaks) const
{
    if (!pieceLimit)
        return false;
    const int piecesLeft = *pieceLimit - done[Deed::Pieces];
    return piecesLeft <= 0 || std::max(done[Deed::Combo], streaks.combo + 1 + piecesLeft) < needs[Deed::Combo];
}

int holesIn(const Board& board)
{
    int holes = 0;
    const int height = board.stackHeight();
    for (int x = 0; x < board.width(); ++x) {
        bool isCovered = false;
        for (int y = height - 1; y >= 0; --y) {
            const bool isEmpty = board.isFree({x, y});
            holes += isCovered && isEmpty ? 1 : 0;
            isCovered = isCovered || !isEmpty;
        }
    }
    return holes;
}

} // namespace stackwell
