#include "room_host.h"

#include "room_text.h"
#include "sleep_counting_clock.h"

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

constexpr std::chrono::milliseconds kTickPeriodInRound = 50ms;
constexpr std::chrono::milliseconds kTickPeriodAtRest = 250ms;
constexpr Duration kShortestBreak = 2s;

} // namespace

RoomHost::RoomHost(Network& network, RoomOptions options, const Clock& clock, QObject* parent)
    : QObject(parent)
    , m_network(network)
    , m_options(std::move(options))
    , m_clock(sleepCountingClock(clock))
    , m_referee(m_clock, m_log, this)
    , m_door(
          m_clock,
          {[this](const QByteArray& secret) { return holderOf(secret).has_value(); },
           [this](std::unique_ptr<Connection> connection, const Hello& hello) { admit(std::move(connection), hello); },
           [this] { m_soon.start(); }})
    , m_ticks(this)
    , m_soon(this)
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &RoomHost::sendNews);
    connect(&m_ticks, &QTimer::timeout, this, &RoomHost::tick);
    connect(&m_referee, &Referee::urgentNews, &m_soon, qOverload<>(&QTimer::start));
    connect(&m_referee, &Referee::roundEnded, this, &RoomHost::makeAllUnready);
    connect(&m_referee, &Referee::matchEnded, this, &RoomHost::makeAllUnready);
    connect(&m_referee, &Referee::matchEnded, this, &RoomHost::matchEnded);
    m_ticks.start(kTickPeriodAtRest);
}

RoomHost::~RoomHost()
{
    for (auto& [id, occupant] : m_occupants) {
        if (occupant.line) {
            occupant.line->sendLog(m_log, now());
            occupant.line->send(Goodbye{Parting::RoomClosed});
        }
    }
    for (const Knock& knock : m_door.knocks())
        m_door.answer(knock.id, false);
}

Result<Invite> RoomHost::listen(const Endpoint& where)
{
    LinkAcceptor acceptor{[this](const QByteArray& keyName) { return secretNamed(keyName); },
                          [this](std::unique_ptr<Link> link) { m_door.accept(std::move(link)); }};
    if (const Failure failure = m_network.listen(where, std::move(acceptor)).assignTo(m_listening))
        return *failure;
    return Invite{m_network.ownAddresses(where.address), m_listening.port, m_options.inviteSecret};
}

void RoomHost::setListed(const std::optional<QString>& name)
{
    m_listing = name ? m_network.listRoom(nameInRoom(*name), m_listening.port) : nullptr;
    if (!name)
        m_door.dropWaiting(openKey().name);
}

bool RoomHost::isEveryoneUpToDate() const
{
    return std::ranges::all_of(m_occupants, [this](const auto& entry) {
        return !entry.second.line || entry.second.line->confirmed() == m_log.end();
    });
}

void RoomHost::tick()
{
    m_door.tick();
    m_referee.tick();
    for (auto next = m_occupants.begin(); next != m_occupants.end();) {
        const auto& [id, occupant] = *next++;
        // The owner is in this very program, and cannot be lost.
        const bool isTimed = occupant.line && occupant.seatSecret != m_options.ownerSecret;
        if (const std::optional<Parting> fault = isTimed ? occupant.line->lateness(now()) : std::nullopt)
            drop(id, *fault);
    }
    sendNews();
    sendPings();

    LogPosition needed = m_referee.neededFrom();
    for (const auto& [id, occupant] : m_occupants)
        needed = occupant.line ? std::min(needed, occupant.line->confirmed()) : needed;
    m_log.forgetBefore(needed);
}

std::vector<Member> RoomHost::players() const
{
    std::vector<Member> players;
    for (const auto& [id, occupant] : m_occupants) {
        if (occupant.member.isPlayer)
            players.push_back(occupant.member);
    }
    return players;
}

MemberId RoomHost::leader() const
{
    if (!m_options.ownerSecret.isEmpty())
        return holderOf(m_options.ownerSecret).value_or(MemberId::Nobody);
    const auto first = std::ranges::find_if(
        m_occupants, [](const auto& entry) { return entry.second.line && entry.second.member.botLevel == 0; });
    return m_options.fixedPlayers || first == m_occupants.end() ? MemberId::Nobody : first->first;
}

std::optional<MemberId> RoomHost::holderOf(const QByteArray& seatSecret) const
{
    const auto holder =
        std::ranges::find_if(m_occupants, [&](const auto& entry) { return entry.second.seatSecret == seatSecret; });
    return holder == m_occupants.end() ? std::nullopt : std::optional(holder->first);
}

std::optional<QByteArray> RoomHost::secretNamed(const QByteArray& keyName) const
{
    std::vector<SharedKey> keys{inviteKey(m_options.inviteSecret)};
    if (m_listing)
        keys.push_back(openKey());
    for (const auto& [id, occupant] : m_occupants) {
        if (occupant.line)
            keys.push_back(seatKey(occupant.seatSecret));
    }
    const auto key = std::ranges::find(keys, keyName, &SharedKey::name);
    return key == keys.end() ? std::nullopt : std::optional(key->secret);
}

void RoomHost::admit(std::unique_ptr<Connection> connection, const Hello& hello)
{
    const std::optional<MemberId> holder = holderOf(hello.seatSecret);
    const bool getsSeat = hello.wantsToPlay && std::ssize(players()) < seatCount();
    if (!holder && !getsSeat && spectatorCount() >= kMostSpectators)
        return m_door.sendAway(std::move(connection), Goodbye{Parting::RoomFull});

    const LogPosition start = m_referee.neededFrom();
    Occupant& guest = holder ? m_occupants.at(*holder) : add(hello.name, hello.botLevel, hello.wantsToPlay);
    if (!holder) {
        guest.seatSecret = hello.seatSecret;
        guest.line.emplace(start, now());
    }
    GuestLine& line = guest.line.value();
    const MemberId id = guest.member.id;
    const LogPosition position = std::clamp(hello.resumesAt.value_or(line.confirmed()), line.confirmed(), m_log.end());
    connection->link().onChange([this, id] { read(id); });
    line.attach(std::move(connection), position, now());
    line.send(Welcome{id, position, now()});
    guest.knownState.reset();
    m_soon.start();
    read(id);
}

RoomHost::Occupant& RoomHost::add(const QString& name, int botLevel, bool wantsToPlay)
{
    QStringList taken;
    for (const auto& [id, occupant] : m_occupants)
        taken.append(occupant.member.name);
    const Member member{MemberId{++m_arrivalCount}, nameInRoom(name, taken), botLevel};
    Occupant& added = m_occupants.emplace(member.id, Occupant{member, wantsToPlay}).first->second;
    giveOutSeats();
    m_log.append(Arrival{member.name});
    emit membersChanged(Arrival{member.name});
    return added;
}

void RoomHost::drop(MemberId id, Parting reason)
{
    Occupant gone = std::move(m_occupants.extract(id).mapped());
    if (gone.line && reason != Parting::Left)
        m_door.sendAway(gone.line->detach(), Goodbye{reason});
    m_log.append(Departure{gone.member.name, reason});
    emit membersChanged(Departure{gone.member.name, reason});
    m_referee.withdraw(id);
    giveOutSeats();
    m_soon.start();
}

void RoomHost::giveOutSeats()
{
    auto freeSeats = seatCount() - std::ssize(players());
    for (auto& [id, occupant] : m_occupants) {
        if (occupant.wantsToPlay && !occupant.member.isPlayer && freeSeats > 0) {
            occupant.member.isPlayer = true;
            --freeSeats;
        }
    }
}

void RoomHost::read(MemberId id)
{
    Occupant& guest = m_occupants.at(id);
    std::optional<Parting> fault;
    while (const std::optional<Message> message = fault ? std::nullopt : guest.line->receive(now())) {
        fault = take(guest, *message);
        if (!std::holds_alternative<RoundMoves>(*message) && !std::holds_alternative<Pong>(*message))
            m_soon.start();
    }
    if (fault = fault ? fault : guest.line->fault(); fault)
        drop(id, *fault);
}

std::optional<Parting> RoomHost::take(Occupant& sender, const Message& message)
{
    using Outcome = std::optional<Parting>;
    const MemberId id = sender.member.id;
    return std::visit(Overloaded{
                          [&](const RoundMoves& moves) { return m_referee.play(id, moves); },
                          [&](const ReportDivergence& report) { return m_referee.takeDivergence(id, report.round); },
                          [&](const Goodbye&) { return Outcome(Parting::Left); },
                          [&](const Pong& pong) {
                              const std::optional<Duty> duty = sender.line->takePong(pong, now());
                              return duty ? m_referee.check(id, *duty) : Parting::Malformed;
                          },
                          [&](const Say& say) {
                              if (const QString text = plainLine(say.text, kMaxChatCharacters); !text.isEmpty())
                                  m_log.append(ChatLine{sender.member.name, text});
                              return Outcome();
                          },
                          [&](const SetWishes& wishes) {
                              takeWishes(sender, wishes);
                              return Outcome();
                          },
                          [&](const auto&) { return id == leader() ? takeFromLeader(message) : Parting::Malformed; },
                      },
                      message);
}

std::optional<Parting> RoomHost::takeFromLeader(const Message& message)
{
    if (const auto* set = std::get_if<SetRules>(&message)) {
        if (std::exchange(m_options.rules, set->rules) != set->rules && !m_referee.isInMatch())
            makeAllUnready();
    } else if (const auto* handicap = std::get_if<SetHandicap>(&message)) {
        setHandicap(*handicap);
    } else if (const auto* bot = std::get_if<AddBot>(&message)) {
        if (std::ssize(players()) < seatCount())
            add(tr("Bot %1").arg(++m_botCount), bot->level, true).member.isReady = true;
    } else if (const auto* removal = std::get_if<RemoveMember>(&message)) {
        remove(removal->member);
    } else if (const auto* answer = std::get_if<AnswerKnock>(&message)) {
        m_door.answer(answer->knock, answer->isApproved);
    } else {
        return Parting::Malformed;
    }
    return std::nullopt;
}

void RoomHost::setHandicap(const SetHandicap& request)
{
    const auto found = m_occupants.find(request.member);
    if (found != m_occupants.end()
        && std::exchange(found->second.member.handicapPercent, request.percent) != request.percent
        && !m_referee.isInMatch())
        makeAllUnready();
}

void RoomHost::takeWishes(Occupant& sender, const SetWishes& wishes)
{
    const auto waitsForSeat = [](const auto& entry) {
        return entry.second.wantsToPlay && !entry.second.member.isPlayer;
    };
    const bool mayStandUp = spectatorCount() < kMostSpectators || std::ranges::any_of(m_occupants, waitsForSeat);
    if (wishes.wantsToPlay || !sender.member.isPlayer || mayStandUp) {
        sender.wantsToPlay = wishes.wantsToPlay;
        sender.member.isPlayer = sender.member.isPlayer && wishes.wantsToPlay;
        giveOutSeats();
    }
    sender.member.isReady = wishes.readyFor == m_readyCall;
}

void RoomHost::remove(MemberId id)
{
    if (id == leader() || !m_occupants.contains(id))
        return;
    const bool isGuest = m_occupants.at(id).line.has_value();
    drop(id, isGuest ? Parting::Removed : Parting::Left);
    if (isGuest && !m_options.ownerSecret.isEmpty()) {
        m_options.inviteSecret = freshSecret();
        m_door.dropWaiting(inviteKey({}).name);
        emit inviteRenewed(m_options.inviteSecret);
    }
}

void RoomHost::makeAllUnready()
{
    m_readyCall = ReadyCall{static_cast<int>(m_readyCall) + 1};
    for (auto& [id, occupant] : m_occupants)
        occupant.member.isReady = !occupant.line;
}

void RoomHost::startWhatIsDue()
{
    const bool hasPlayed = m_referee.latestRound() != RoundSerial::None;
    if (m_referee.isInRound() || (hasPlayed && m_referee.timeSinceRound() < kShortestBreak))
        return;
    if (m_referee.isInMatch()) {
        const auto isWaitedFor = [this](const auto& entry) {
            return m_referee.isSeated(entry.first) && !entry.second.member.isReady;
        };
        if (m_referee.timeSinceRound() >= kLongestBreak || std::ranges::none_of(m_occupants, isWaitedFor))
            m_referee.startNextRound();
        return;
    }

    const std::vector<Member> seated = players();
    std::set<MemberId> bots;
    for (const Member& player : seated) {
        if (!m_occupants.at(player.id).line)
            bots.insert(player.id);
    }
    const auto canStart = [this](const Member& player) {
        // In a room of a fixed size, only those who have played already are asked whether they want to.
        const bool isAsked = !m_options.fixedPlayers || m_occupants.at(player.id).hasPlayed;
        return (player.isReady || !isAsked) && !player.isAway;
    };
    if (std::ssize(seated) < m_options.fixedPlayers.value_or(kWellsInMatch.min) || bots.size() == seated.size()
        || !std::ranges::all_of(seated, canStart) || (m_options.playsOneMatch && hasPlayed))
        return;
    for (const Member& player : seated)
        m_occupants.at(player.id).hasPlayed = true;
    m_referee.startMatch(m_options.rules, seated, bots, m_options.seed);
}

void RoomHost::sendNews()
{
    for (auto& [id, occupant] : m_occupants)
        occupant.member.isAway = occupant.line && occupant.line->isAway(now());
    startWhatIsDue();
    m_soon.stop();
    if (const auto period = m_referee.isInRound() ? kTickPeriodInRound : kTickPeriodAtRest;
        m_ticks.intervalAsDuration() != period)
        m_ticks.start(period);

    sendState();
    for (auto& [id, occupant] : m_occupants) {
        if (occupant.line)
            occupant.line->sendLog(m_log, now());
    }
}

void RoomHost::sendState()
{
    RoomState state{m_options.rules, {}, leader(), m_readyCall, m_referee.isInMatch()};
    for (const auto& [id, occupant] : m_occupants)
        state.members.push_back(occupant.member);
    for (auto& [id, occupant] : m_occupants) {
        state.knocks = id == state.leader ? m_door.knocks() : std::vector<Knock>();
        if (occupant.line && occupant.line->hasRoom() && occupant.knownState != state) {
            occupant.knownState = state;
            occupant.line->send(state);
        }
    }
}

void RoomHost::sendPings()
{
    Ping ping{now()};
    for (const auto& [id, occupant] : m_occupants) {
        if (occupant.line)
            ping.pings.push_back({id, static_cast<int>(wholeMilliseconds(occupant.line->roundTrip()))});
    }
    for (auto& [id, occupant] : m_occupants) {
        if (occupant.line && occupant.line->isPingDue(ping.hostTime))
            occupant.line->ping(ping, m_referee.dutyOf(id), m_log);
    }
}

} // namespace stackwell
