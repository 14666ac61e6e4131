#include "targeting.h"

#include <algorithm>

namespace stackwell {

namespace {

constexpr Duration kTimePerTarget = 2s;

} // namespace

void Targets::noteAttack(WellIndex sender, WellIndex receiver, int rows)
{
    m_wells.at(indexOf(sender)).rowsSent += rows;
    m_wells.at(indexOf(receiver)).lastAttacker = sender;
}

std::optional<WellIndex> Targets::choose(WellIndex sender, Targeting targeting, Time time) const
{
    std::vector<WellIndex> rivals = wellIndices(m_wells.size());
    std::erase_if(rivals, [&](WellIndex well) { return well == sender || m_wells[indexOf(well)].isOut; });
    if (rivals.empty())
        return std::nullopt;

    // Counted from the sender's right-hand neighbour, so that no two wells aim at the same one.
    const auto neighbour = std::ranges::upper_bound(rivals, sender) - rivals.begin();
    const auto turn = (neighbour + std::max(time, Time::zero()) / kTimePerTarget) % std::ssize(rivals);
    std::rotate(rivals.begin(), rivals.begin() + turn, rivals.end());

    return std::ranges::max(rivals, {}, [&](WellIndex rival) {
        switch (targeting) {
        case Targeting::Payback:
            return m_wells[indexOf(sender)].lastAttacker == rival ? 1 : 0;
        case Targeting::HighestStack:
            return m_wells[indexOf(rival)].stackHeight;
        case Targeting::Strongest:
            return m_wells[indexOf(rival)].rowsSent;
        case Targeting::InTurn:
            break;
        }
        return 0;
    });
}

} // namespace stackwell
