#include "goal_progress.h"

#include <algorithm>

namespace stackwell {

void GoalProgress::follow(const Goal& goal, const Lock& lock, const Aftermath& aftermath, const Board& board)
{
    m_done.add({{lock.rowCount(), lock.spin, lock.perfectClear},
                lock.garbageRows,
                lock.attack,
                aftermath.streaks,
                aftermath.isWedged});
    m_faults += lock.isFinesseFault ? 1 : 0;
    if (!fillOutlines(lock, aftermath))
        fail(Miss::OutsideOutline);
    if (goal.forbidsNewHoles && aftermath.newHoles > 0)
        fail(Miss::NewHole);
    if (m_faults > goal.faultLimit.value_or(m_faults))
        fail(Miss::FinesseFault);
    if (goal.forbidsRisingGarbage && aftermath.rowsRisen > 0)
        fail(Miss::GarbageRose);
    m_isMet = !m_miss && m_outlines.empty() && goal.isMetBy(m_done, holesIn(board), board.stackHeight());
    if (goal.isOutOfReach(m_done, aftermath.streaks))
        fail(Miss::OutOfPieces);
}

void GoalProgress::fail(Miss miss)
{
    if (!m_isMet && !m_miss)
        m_miss = miss;
}

bool GoalProgress::fillOutlines(const Lock& lock, const Aftermath& aftermath)
{
    const auto isFilled = [&](Point cell) { return std::ranges::count(aftermath.squares, cell) > 0; };
    std::vector<Squares> left;
    for (Squares outline : m_outlines) {
        if (std::erase_if(outline, isFilled) < aftermath.squares.size())
            continue;
        for (Point& cell : outline)
            cell.y += aftermath.rowsRisen - static_cast<int>((lock.rows << (kMaxBoardRows - cell.y)).count());
        left.push_back(std::move(outline));
    }
    if (left.empty())
        return m_outlines.empty();
    m_outlines = std::ranges::any_of(left, &Squares::empty) ? std::vector<Squares>() : std::move(left);
    return true;
}

} // namespace stackwell
