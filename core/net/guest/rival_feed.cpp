#include "rival_feed.h"

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

/// Enough to bridge the usual gap between two messages, and some jitter.
constexpr Duration kUsualBacklog = 160ms;
/// A backlog that differs from the usual one by this much doubles the speed.
constexpr Duration kBacklogForDoubleSpeed = 500ms;
/// Further behind than this, it jumps.
constexpr Duration kLongestBacklog = 3s;

} // namespace

RivalFeed::RivalFeed(Clock clock, QObject* parent)
    : GameFeed(std::move(clock), parent)
{
}

void RivalFeed::start(const StreamedRound& round, WellIndex well, Time time)
{
    m_round = &round;
    m_well = well;
    m_advancedAt = now().steady;
    m_steadyAtTimeZero = m_advancedAt - time;
    m_recordsPlayed = round.records(well).size();
    setGame(round.game(well));
    advance();
}

void RivalFeed::advance()
{
    if (m_round == nullptr)
        return;
    const Duration passed = now().steady - m_advancedAt;
    m_advancedAt += passed;
    const Game& latest = m_round->game(m_well);
    const Duration backlog = latest.time() - game().time();
    if (backlog > kLongestBacklog) {
        m_recordsPlayed = m_round->records(m_well).size();
        setGame(latest);
    } else {
        const Duration step = passed + passed * (backlog - kUsualBacklog).count() / kBacklogForDoubleSpeed.count();
        playUntil(std::min(game().time() + step, latest.time()));
    }

    if (latest.status() == Status::Stopped && game().time() == latest.time())
        announce(editGame().stop());
    if (game().isOver())
        setPhase(Phase::Over);
    else
        setPhase(countdownLeft() > 0s ? Phase::Countdown : Phase::Playing);
}

void RivalFeed::finish(Game last)
{
    m_round = nullptr;
    setGame(std::move(last));
    setPhase(Phase::Over);
}

Duration RivalFeed::countdownLeft() const
{
    return m_round != nullptr && !game().isOver() ? std::max(m_steadyAtTimeZero - now().steady, Duration())
                                                  : Duration();
}

void RivalFeed::playUntil(Time time)
{
    const std::vector<Record>& records = m_round->records(m_well);
    for (; m_recordsPlayed < records.size() && records[m_recordsPlayed].time <= time; ++m_recordsPlayed) {
        announce(editGame().advanceTo(records[m_recordsPlayed].time));
        announce(play(editGame(), records[m_recordsPlayed]));
    }
    announce(editGame().advanceTo(time));
}

} // namespace stackwell
