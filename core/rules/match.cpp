#include "match.h"

#include <algorithm>
#include <utility>

namespace stackwell {

Match::Match(std::vector<int> wins, int roundsToWin, std::vector<int> handicapsPercent)
    : m_wins(std::move(wins))
    , m_roundsToWin(roundsToWin)
    , m_handicapsPercent(std::move(handicapsPercent))
    , m_targetings(m_wins.size())
    , m_targets(m_wins.size())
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
    m_handicaps = std::vector<Handicap>(m_handicapsPercent.begin(), m_handicapsPercent.end());
    m_targets = Targets(m_wins.size());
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

Deadline Match::lastOutAt() const
{
    return std::ranges::max(m_outAt);
}

std::optional<WellIndex> Match::targetOf(WellIndex sender, Time time) const
{
    return m_targets.choose(sender, m_targetings.at(indexOf(sender)), time);
}

void Match::reportLock(WellIndex well, const Lock& lock)
{
    m_reports.push_back({lock.time, Report::Kind::Lock, well, lock.sent, lock.stackHeight});
}

void Match::reportOut(WellIndex well, Time time)
{
    m_reports.push_back({time, Report::Kind::Out, well, 0, 0});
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
            m_targets.noteOut(report.well);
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

void Match::deliver(const Report& lock, std::vector<Delivery>& deliveries)
{
    m_targets.noteStack(lock.well, lock.stackHeight);
    const WellIndex target = targetOf(lock.well, lock.time).value();
    for (int left = m_handicaps[indexOf(lock.well)].apply(lock.rows); left > 0; left -= kAttackRowsRange.max) {
        const int rows = std::min(left, kAttackRowsRange.max);
        deliveries.push_back({target, Attack{rows, lock.well}});
        m_targets.noteAttack(lock.well, target, rows);
    }
}

std::vector<WellIndex> Match::wellsStillIn() const
{
    std::vector<WellIndex> left = wells();
    std::erase_if(left, [this](WellIndex well) { return m_outAt[indexOf(well)].has_value(); });
    return left;
}

} // namespace stackwell
