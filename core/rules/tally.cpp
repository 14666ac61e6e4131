#include "tally.h"

#include <algorithm>

namespace stackwell {

void Tally::add(const Lock& lock)
{
    score += lock.points;
    attack += lock.attack;
    ++pieces;
    finesseFaults += lock.isFinesseFault ? 1 : 0;
    if (lock.rows.none())
        return;
    lines += lock.rowCount();
    ++clears[std::min(lock.rows.count(), clears.size()) - 1];
    spins += lock.spin != Spin::None ? 1 : 0;
    perfectClears += lock.perfectClear ? 1 : 0;
    backToBacks += lock.backToBack ? 1 : 0;
    longestCombo = std::max(longestCombo, lock.combo);
}

} // namespace stackwell
