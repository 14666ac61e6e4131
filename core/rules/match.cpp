#include "match.h"

#include "versus_rules.h"

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

constexpr Duration kTimePerTarget = 2s;

} // namespace

Match::Match(std::vector<int> wins, int roundsToWin, std::vector<int> handicapsPercent)
    : m_wins(std::move(wins))
    , m_roundsToWin(roundsToWin)
    , m_handicapsPercent(std::move(handicapsPercent))
{
    m_handicapsPercent.resize(m_wins.size(), kNoHandicapPercent);
    startRound();
}

std::optional<WellIndex> Match::winner() const
{
    const auto most = std::ranges::max_element(m_wins);
    return *most >= m_roundsToWin ? std::optional(static_cast<WellIndex>(most - m_wins.begin())) : std::nullopt;
}

void Match::startRound()
{
    m_outAt.assign(m_wins.size(), std::nullopt);
    m_hundredthsOwed.assign(m_wins.size(), 0);
    m_reports.clear();
}

bool Match::isRoundOver() const
{
    return std::ranges::count(m_outAt, std::optional<Time>()) <= 1;
}

std::optional<WellIndex> Match::roundWinner() const
{
    const std::vector<WellIndex> left = wellsStillIn();
    return left.size() == 1 ? std::optional(left.front()) : std::nullopt;
}

int Match::placeOf(WellIndex well) const
{
    const Time own = m_outAt.at(indexOf(well)).value_or(Time::max());
    const auto lastedLonger = [own](const std::optional<Time>& other) { return other.value_or(Time::max()) > own; };
    return 1 + static_cast<int>(std::ranges::count_if(m_outAt, lastedLonger));
}

std::optional<WellIndex> Match::targetOf(WellIndex sender, Time time) const
{
    std::vector<WellIndex> rivals = wellsStillIn();
    std::erase(rivals, sender);
    if (rivals.empty())
        return std::nullopt;
    // Counted from the sender's right-hand neighbour, so that no two wells aim at the same one.
    const auto neighbour = std::ranges::upper_bound(rivals, sender) - rivals.begin();
    return rivals[static_cast<std::size_t>(neighbour + std::max(time, Time::zero()) / kTimePerTarget) % rivals.size()];
}

void Match::reportLock(WellIndex well, const Lock& lock)
{
    if (lock.sent > 0)
        m_reports.push_back({lock.time, Report::Kind::Attack, well, lock.sent});
}

void Match::reportOut(WellIndex well, Time time)
{
    m_reports.push_back({time, Report::Kind::Out, well, 0});
}

std::vector<Delivery> Match::settle(Time reached)
{
    std::vector<Delivery> deliveries;
    if (isRoundOver())
        return deliveries;

    std::sort(m_reports.begin(), m_reports.end());
    std::optional<Time> endedAt;
    for (const Report& report : m_reports) {
        if (report.time > endedAt.value_or(reached))
            break;
        if (report.kind == Report::Kind::Out) {
            m_outAt.at(indexOf(report.well)) = report.time;
            if (isRoundOver())
                endedAt = report.time;
        } else if (!endedAt) {
            deliver(report, deliveries);
        }
    }
    std::erase_if(m_reports, [&](const Report& report) { return endedAt || report.time <= reached; });

    if (const std::optional<WellIndex> survivor = roundWinner()) {
        ++m_wins[indexOf(*survivor)];
        deliveries.push_back({*survivor, RivalOut{}});
    }
    return deliveries;
}

void Match::deliver(const Report& attack, std::vector<Delivery>& deliveries)
{
    int& owed = m_hundredthsOwed[indexOf(attack.well)];
    owed += attack.rows * m_handicapsPercent[indexOf(attack.well)];
    while (owed >= kNoHandicapPercent) {
        const int rows = std::min(owed / kNoHandicapPercent, kAttackRowsRange.max);
        owed -= rows * kNoHandicapPercent;
        deliveries.push_back({targetOf(attack.well, attack.time).value(), Attack{rows, attack.well}});
    }
}

std::vector<WellIndex> Match::wellsStillIn() const
{
    std::vector<WellIndex> left = wells();
    std::erase_if(left, [this](WellIndex well) { return m_outAt[indexOf(well)].has_value(); });
    return left;
}

} // namespace stackwell
