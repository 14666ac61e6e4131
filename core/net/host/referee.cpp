#include "referee.h"

#include "fresh_numbers.h"
#include "rival.h"

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

/// Two honest clocks drift apart by far less within the longest round.
constexpr Duration kMostClockLead = 1s;
/// An honest well is behind by the time that a message takes to reach it.
constexpr Duration kMostClockLag = 3s;

std::size_t attackCountIn(const StreamedRound& round)
{
    std::size_t count = 0;
    for (const WellIndex well : round.match().wells())
        count += round.attacksOn(well).size();
    return count;
}

} // namespace

Referee::Referee(Clock clock, RoomLog& log, QObject* parent)
    : QObject(parent)
    , m_clock(std::move(clock))
    , m_log(log)
{
}

bool Referee::isSeated(MemberId member) const
{
    return m_start && wellOf(member, *m_start) && !m_gone.contains(member);
}

void Referee::startMatch(const RoomRules& rules, const std::vector<Member>& players, const std::set<MemberId>& bots,
                         std::optional<Seed> seed)
{
    m_start = RoundStart{.matchId = freshGameId(), .rules = rules};
    m_nextSeed = seed;
    m_gone.clear();
    m_haveDiverged.clear();
    for (const Member& player : players) {
        m_start->seats.push_back({player.id, player.name, player.botLevel, player.handicapPercent});
        if (!bots.contains(player.id))
            continue;
        auto* bot = new StreamedWell(m_clock, this);
        bot->seatBot(player.botLevel);
        connect(bot, &StreamedWell::movesAreUrgent, this, [this, id = player.id] { playBot(id, true); });
        m_bots[player.id] = bot;
    }
    startRound();
}

void Referee::startNextRound()
{
    ++m_start.value().number;
    startRound();
}

std::optional<Parting> Referee::play(MemberId member, const RoundMoves& message)
{
    const Moves& moves = message.moves;
    const std::optional<WellIndex> well = playingWell(member, message.round);
    // Moves may come after their round has ended, and again after a connection has dropped.
    if (!well || moves.number < m_round->movesPlayed(*well))
        return std::nullopt;
    if (moves.reached > roundTime() + kMostClockLead)
        return Parting::ClockRaces;

    const std::size_t attacksBefore = attackCountIn(*m_round);
    const StreamedRound::Verdict verdict =
        moves.well == well ? m_round->play(moves) : StreamedRound::Verdict::Impossible;
    if (verdict == StreamedRound::Verdict::Impossible)
        return Parting::Malformed;
    m_log.append(message);
    if (verdict == StreamedRound::Verdict::Diverged) {
        endRound(RoundEnd::Kind::Diverged);
        return m_haveDiverged.insert(member).second ? std::nullopt : std::optional(Parting::DivergesOften);
    }
    if (m_round->match().isRoundOver())
        endRound(RoundEnd::Kind::Decided);
    else if (attackCountIn(*m_round) != attacksBefore || !m_round->isPlaying(*well))
        emit urgentNews();
    return std::nullopt;
}

std::optional<Parting> Referee::takeDivergence(MemberId member, RoundSerial round)
{
    if (!playingWell(member, round))
        return std::nullopt;
    endRound(RoundEnd::Kind::Diverged);
    return m_haveDiverged.insert(member).second ? std::nullopt : std::optional(Parting::DivergesOften);
}

std::optional<Parting> Referee::check(MemberId member, const Duty& duty) const
{
    const std::optional<WellIndex> well = playingWell(member, duty.round);
    if (well && std::max(m_round->game(*well).time(), Time::zero()) < duty.reached)
        return Parting::ClockStalls;
    if (well && m_round->attacksTakenBy(*well) < duty.attacksTaken)
        return Parting::IgnoresAttacks;
    return std::nullopt;
}

Duty Referee::dutyOf(MemberId member) const
{
    const std::optional<WellIndex> well = playingWell(member, m_latestRound);
    return well ? Duty{m_latestRound, m_round->attacksOn(*well).size(), roundTime() - kMostClockLag} : Duty();
}

void Referee::withdraw(MemberId member)
{
    if (!isSeated(member))
        return;
    m_gone.insert(member);
    if (!isInRound())
        return endMatchIfDecided();
    const WellIndex well = wellOf(member, *m_start).value();
    m_log.append(Withdrawal{well});
    m_round->withdraw(well);
    if (m_round->match().isRoundOver())
        endRound(RoundEnd::Kind::Decided);
}

void Referee::tick()
{
    if (isInRound() && roundTime() > kLongestRound)
        endRound(RoundEnd::Kind::TooLong);
    stopIdleBots();
    // A copy, because a bot's move can end the match.
    for (const auto& [member, bot] : std::map(m_bots))
        playBot(member, false);
}

std::optional<WellIndex> Referee::playingWell(MemberId member, RoundSerial round) const
{
    const std::optional<WellIndex> well =
        isInRound() && round == m_latestRound ? wellOf(member, *m_start) : std::nullopt;
    return well && m_round->isPlaying(*well) ? well : std::nullopt;
}

void Referee::startRound()
{
    RoundStart& start = m_start.value();
    start.serial = m_latestRound = RoundSerial{static_cast<int>(m_latestRound) + 1};
    start.seed = m_nextSeed.value_or(freshSeed());
    if (m_nextSeed)
        m_nextSeed = Seed{static_cast<std::uint64_t>(*m_nextSeed) + 1};
    start.hostTimeAtZero = now() + kCountdownLength;
    m_roundBeginsAt = m_log.end();
    m_log.append(start);
    m_round.emplace(recordingAtStart(start));

    for (const MemberId member : m_gone) {
        m_log.append(Withdrawal{wellOf(member, start).value()});
        m_round->withdraw(wellOf(member, start).value());
    }
    for (const auto& [member, bot] : m_bots) {
        if (!m_gone.contains(member))
            bot->start(*m_round, wellOf(member, start).value(), roundTime());
    }
    emit urgentNews();
}

void Referee::playBot(MemberId member, bool isUrgent)
{
    if (!m_bots.contains(member) || !playingWell(member, m_latestRound))
        return;
    if (std::optional<Moves> moves = m_bots[member]->takeMoves(isUrgent))
        play(member, {m_latestRound, std::move(*moves)});
}

/// Nobody has to wait for bots that play on alone: one gives up at each tick, the one with the highest stack first.
void Referee::stopIdleBots()
{
    std::vector<StreamedWell*> left;
    for (const RoundSeat& seat : isInRound() ? m_start->seats : std::vector<RoundSeat>()) {
        if (!playingWell(seat.member, m_latestRound))
            continue;
        if (!m_bots.contains(seat.member))
            return;
        left.push_back(m_bots[seat.member]);
    }
    if (left.size() > 1)
        std::ranges::max(left, {}, [](const StreamedWell* bot) { return threatTo(bot->model().game()); })->giveUp();
}

void Referee::endRound(RoundEnd::Kind kind)
{
    const RoundEnd end{kind, m_round.value().match().roundWinner()};
    m_log.append(end);
    for (const auto& [member, bot] : m_bots)
        bot->finish();
    m_round.reset();
    m_start->seats = seatsAfter(*m_start, end);
    m_roundEndedAt = now();
    emit roundEnded();
    endMatchIfDecided();
    emit urgentNews();
}

void Referee::endMatchIfDecided()
{
    const RoundStart& start = m_start.value();
    std::vector<RoundSeat> present = start.seats;
    std::erase_if(present, [this](const RoundSeat& seat) { return m_gone.contains(seat.member); });
    const RoundSeat best = std::ranges::max(start.seats, {}, &RoundSeat::wins);
    const bool hasGuest =
        std::ranges::any_of(present, [this](const RoundSeat& seat) { return !m_bots.contains(seat.member); });

    MatchOutcome outcome{start.seats, std::nullopt};
    if (best.wins >= start.rules.roundsToWin)
        outcome.winner = wellOf(best.member, start);
    else if (present.size() == 1)
        outcome.winner = wellOf(present.front().member, start);
    else if (hasGuest)
        return;

    m_log.append(MatchEnd{outcome.winner});
    m_start.reset();
    for (const auto& [member, bot] : std::exchange(m_bots, {}))
        bot->deleteLater();
    emit matchEnded(outcome);
}

} // namespace stackwell
