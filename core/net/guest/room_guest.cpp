#include "room_guest.h"

#include "connection_text.h"
#include "room_text.h"
#include "sleep_counting_clock.h"

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

constexpr std::chrono::milliseconds kSendingPeriod = 50ms;
constexpr std::chrono::milliseconds kWaitingPeriod = 250ms;

} // namespace

RoomGuest::RoomGuest(Network& network, const Invite& invite, const Hello& hello, const Clock& clock, QObject* parent)
    : QObject(parent)
    , m_clock(sleepCountingClock(clock))
    , m_line(network, invite, hello, m_clock, this)
    , m_wishes{hello.wantsToPlay}
    , m_well(m_clock, this)
    , m_ticks(this)
{
    connect(&m_ticks, &QTimer::timeout, this, &RoomGuest::tick);
    connect(&m_line, &HostLine::received, this, &RoomGuest::take);
    connect(&m_line, &HostLine::welcomed, this, &RoomGuest::sendAgain);
    connect(&m_line, &HostLine::stateChanged, this, &RoomGuest::followLine);
    connect(&m_well, &StreamedWell::movesAreUrgent, this, [this] { sendMoves(true); });
}

const Member* RoomGuest::member(MemberId id) const
{
    const auto found = std::ranges::find(m_room.members, id, &Member::id);
    return found == m_room.members.end() ? nullptr : &*found;
}

std::optional<int> RoomGuest::pingMsOf(MemberId id) const
{
    return m_pingsMs.contains(id) ? std::optional(m_pingsMs.at(id)) : std::nullopt;
}

std::chrono::seconds RoomGuest::breakLeft() const
{
    return std::chrono::floor<std::chrono::seconds>(
        std::max(m_round.value().endedAt + kLongestBreak - m_clock().steady, Duration()));
}

void RoomGuest::open()
{
    m_ticks.start(kWaitingPeriod);
    m_line.open();
}

void RoomGuest::say(const QString& text) const
{
    m_line.send(Say{plainLine(text, kMaxChatCharacters)});
}

void RoomGuest::setReady(bool isReady)
{
    m_wishes.readyFor = isReady ? std::optional(m_room.readyCall) : std::nullopt;
    m_line.send(m_wishes);
    emit roomChanged();
}

void RoomGuest::setWantsToPlay(bool wants)
{
    m_wishes.wantsToPlay = wants;
    setReady(false);
}

void RoomGuest::lead(const Message& request) const
{
    if (isLeader())
        m_line.send(request);
}

void RoomGuest::tick()
{
    m_line.tick();
    sendMoves(false);
}

void RoomGuest::take(const Message& message)
{
    const auto nameIn = [](const auto& entry) { return plainLine(entry.name, kMaxNameCodePoints); };
    std::visit(Overloaded{
                   [this](const RoomState& state) { takeState(state); },
                   [this](const Ping& ping) { takePing(ping); },
                   [this](const RoundStart& start) { takeStart(start); },
                   [this](const RoundMoves& moves) { takeMoves(moves); },
                   [this](const Withdrawal& withdrawal) { takeWithdrawal(withdrawal.well); },
                   [this](const RoundEnd& end) { takeEnd(end); },
                   [this](const MatchEnd& end) { takeMatchEnd(end); },
                   [&](const ChatLine& line) {
                       emit announced(ChatLine{nameIn(line), plainLine(line.text, kMaxChatCharacters)});
                   },
                   [&](const Arrival& arrival) { emit announced(Arrival{nameIn(arrival)}); },
                   [&](const Departure& departure) {
                       takeDeparture({nameIn(departure), departure.reason});
                   },
                   [this](const auto&) { refuseMessage(); },
               },
               message);
}

void RoomGuest::takeState(RoomState state)
{
    for (Member& each : state.members)
        each.name = plainLine(each.name, kMaxNameCodePoints);
    m_room = std::move(state);
    emit roomChanged();
}

void RoomGuest::takePing(const Ping& ping)
{
    // The host takes the answer as proof that all attacks before the ping have been taken in.
    sendMoves(true);
    m_line.send(Pong{ping.hostTime});
    m_pingsMs.clear();
    for (const MemberPing& each : ping.pings)
        m_pingsMs[each.member] = each.milliseconds;
    emit pingsChanged();
}

void RoomGuest::takeStart(RoundStart start)
{
    if (isInRound() || start.hostTimeAtZero - m_line.hostTime() > -kEarliestTime)
        return refuseMessage();
    for (RoundSeat& seat : start.seats)
        seat.name = plainLine(seat.name, kMaxNameCodePoints);
    m_round.emplace(Round{start, StreamedRound(recordingAtStart(start)), wellOf(m_line.ownId(), start), start.seats});
    if (m_round->ownWell) {
        m_well.start(m_round->play, *m_round->ownWell, roundTime());
        m_ticks.start(kSendingPeriod);
    } else {
        m_well.model().clear();
    }
    emit roundStarted();
}

void RoomGuest::takeMoves(const RoundMoves& message)
{
    if (!isInRound() || message.round != m_round->start.serial || indexOf(message.moves.well) >= m_round->seats.size())
        return refuseMessage();
    const Moves& moves = message.moves;
    if (moves.well == m_round->ownWell && !m_unconfirmed.empty())
        m_unconfirmed.pop_front();
    if (m_round->hasDiverged)
        return;
    const auto standings = [&play = m_round->play, &moves] {
        return std::tuple(play.targetOf(moves.well), play.isPlaying(moves.well), play.match().lastOutAt());
    };
    const auto before = standings();
    if (m_round->play.play(moves) != StreamedRound::Verdict::Played) {
        m_round->hasDiverged = true;
        m_line.send(ReportDivergence{message.round});
        return;
    }
    m_well.followRound();
    if (standings() != before)
        emit standingsChanged();
}

void RoomGuest::takeDeparture(const Departure& departure)
{
    if (m_round && !m_round->matchEnd && m_round->departures.size() < m_round->seats.size()
        && std::ranges::count(m_round->seats, departure.name, &RoundSeat::name) > 0)
        m_round->departures.push_back(departure);
    emit announced(departure);
}

void RoomGuest::takeWithdrawal(WellIndex well)
{
    if (!isInRound() || indexOf(well) >= m_round->seats.size())
        return refuseMessage();
    m_round->withdrawn.insert(well);
    m_round->play.withdraw(well);
    emit standingsChanged();
}

void RoomGuest::takeEnd(const RoundEnd& end)
{
    if (!isInRound() || (end.winner && indexOf(*end.winner) >= m_round->seats.size()))
        return refuseMessage();
    const Match& match = m_round->play.match();
    const bool agrees = !m_round->hasDiverged && match.isRoundOver() && match.roundWinner() == end.winner;
    m_round->seats = seatsAfter(m_round->start, end);
    m_round->winner = end.winner;
    if (end.kind == RoundEnd::Kind::TooLong)
        endRound(Outcome::TooLong);
    else
        endRound(end.kind == RoundEnd::Kind::Decided && agrees ? Outcome::Decided : Outcome::Diverged);
}

void RoomGuest::takeMatchEnd(const MatchEnd& end)
{
    // A guest who came between two rounds has seen nothing of the match.
    if (!m_round || m_round->matchEnd)
        return;
    if (isInRound() || (end.winner && indexOf(*end.winner) >= m_round->seats.size()))
        return refuseMessage();
    m_round->matchEnd = end;
    emit matchEnded({m_round->seats, end.winner});
}

void RoomGuest::refuseMessage()
{
    m_line.end(ConnectionText::ofGoodbye(Parting::Malformed));
}

void RoomGuest::endRound(Outcome outcome)
{
    m_round.value().outcome = outcome;
    m_round->endedAt = m_clock().steady;
    m_unconfirmed.clear();
    m_well.finish();
    m_ticks.start(kWaitingPeriod);
    emit roundEnded();
}

void RoomGuest::sendMoves(bool isUrgent)
{
    // While the connection is down, the moves gather in the well.
    if (!isInRound() || m_line.state() != HostLine::State::InRoom)
        return m_well.followRound();
    if (std::optional<Moves> moves = m_well.takeMoves(isUrgent))
        m_line.send(RoundMoves{m_round->start.serial, m_unconfirmed.emplace_back(std::move(*moves))});
}

void RoomGuest::sendAgain()
{
    for (const Moves& moves : m_unconfirmed)
        m_line.send(RoundMoves{m_round.value().start.serial, moves});
    if (isInRound() && m_round->hasDiverged)
        m_line.send(ReportDivergence{m_round->start.serial});
    m_line.send(m_wishes);
}

void RoomGuest::followLine()
{
    if (m_line.state() == HostLine::State::Ended) {
        if (isInRound())
            endRound(Outcome::BrokenOff);
        m_ticks.stop();
    }
    emit roomChanged();
}

} // namespace stackwell
