#include "tally.h"

#include <algorithm>

namespace stackwell {

namespace {

/// Fewer give no average worth comparing with.
constexpr int kPiecesBeforeStalls = 5;

} // namespace

void Tally::add(const Lock& lock)
{
    stalls += pieces >= kPiecesBeforeStalls && (lock.time - lastLockAt) * pieces > 2 * lastLockAt ? 1 : 0;
    lastLockAt = lock.time;
    drought = lock.isLongPiece ? 0 : drought + 1;
    longestDrought = std::max(longestDrought, drought);
    sent += lock.sent;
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
    backToBackChain = lock.backToBack ? backToBackChain + 1 : 0;
    garbageCleared += lock.garbageRows;
    longestCombo = std::max(longestCombo, lock.combo);
}

} // namespace stackwell
