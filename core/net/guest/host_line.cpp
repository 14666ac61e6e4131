#include "host_line.h"

#include "connection_text.h"

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

constexpr Duration kTimeToGetIn = 12s;
/// A connection that has been silent this long is taken for dead, although the system has not said so.
constexpr Duration kLongestSilence = 5s;
constexpr Duration kShortestTimeBetweenDials = 500ms;
constexpr std::size_t kClockSampleCount = 16;

} // namespace

HostLine::HostLine(Network& network, Invite invite, Hello hello, Clock clock, QObject* parent)
    : QObject(parent)
    , m_network(network)
    , m_invite(std::move(invite))
    , m_hello(std::move(hello))
    , m_clock(std::move(clock))
{
    if (m_hello.seatSecret.isEmpty())
        m_hello.seatSecret = freshSecret();
}

HostLine::~HostLine()
{
    send(Goodbye{Parting::Left});
}

Duration HostLine::hostTime() const
{
    return now() + (m_clockOffsets.empty() ? 0s : std::ranges::max(m_clockOffsets));
}

void HostLine::open()
{
    m_givesUpAt = now() + kTimeToGetIn;
    dial();
}

void HostLine::send(const Message& message) const
{
    if (m_state == State::InRoom)
        m_connection.value().send(message);
}

void HostLine::end(const QString& reason)
{
    if (m_state == State::Ended)
        return;
    send(Goodbye{Parting::Left});
    m_dials.clear();
    m_connection.reset();
    m_ending = reason;
    setState(State::Ended);
}

void HostLine::tick()
{
    // If this thread was held up, the silence is its own.
    if (m_connection)
        read();
    if (m_state == State::InRoom && now() - m_heardAt > kLongestSilence)
        loseConnection();
    if (m_state == State::InRoom || m_state == State::Ended)
        return;

    const bool isTrying = m_connection || !m_dials.empty();
    if (now() >= m_givesUpAt)
        end(m_state == State::Dialing ? ConnectionText::ofFailedDial(m_failure, m_invite, m_network)
                                      : ConnectionText::ofLostHost());
    else if (m_state != State::AwaitingApproval
             && now() - m_dialedAt >= (isTrying ? kLongestSilence : kShortestTimeBetweenDials))
        dial();
}

void HostLine::setState(State state)
{
    if (std::exchange(m_state, state) != state)
        emit stateChanged();
}

void HostLine::dial()
{
    SharedKey key = m_invite.secret.isEmpty() ? openKey() : inviteKey(m_invite.secret);
    if (m_state == State::Reconnecting)
        key = seatKey(m_hello.seatSecret);
    m_connection.reset();
    m_dials.clear();
    m_dialedAt = now();
    for (const QString& address : std::as_const(m_invite.addresses))
        m_dials.emplace_back(m_network.dial({address, m_invite.port}, key))->onChange([this] { followDials(); });
}

void HostLine::followDials()
{
    if (const auto open = std::ranges::find(m_dials, Link::State::Open, &Link::state); open != m_dials.end()) {
        m_connection.emplace(std::move(*open)).link().onChange([this] { read(); });
        m_dials.clear();
        m_share = {freshSecret()};
        m_hello.codeShareHash = hashOf(m_share);
        m_connection->send(Versions());
        m_connection->send(m_hello);
        return;
    }

    const Link::State worst = std::ranges::max_element(m_dials, {}, &Link::state)->get()->state();
    m_failure = std::max(m_failure, worst);
    if (std::ranges::count(m_dials, Link::State::Opening, &Link::state) > 0)
        return;
    m_dials.clear();
    // A connection that was only cut is worth another try.
    if (m_state == State::Dialing && worst != Link::State::Closed)
        end(ConnectionText::ofFailedDial(worst, m_invite, m_network));
    else if (worst == Link::State::WrongKey)
        end(ConnectionText::ofLostHost());
}

void HostLine::read()
{
    while (m_connection) {
        if (const std::optional<Message> message = m_connection->receive())
            take(*message);
        else if (const std::optional<Parting> fault = m_connection->fault())
            end(ConnectionText::ofGoodbye(*fault));
        else if (!m_connection->isOpen())
            loseConnection();
        else
            break;
    }
}

void HostLine::take(const Message& message)
{
    m_heardAt = now();
    const bool isIn = m_state == State::InRoom;
    if (const auto* goodbye = std::get_if<Goodbye>(&message)) {
        m_goodbye = goodbye->reason;
        end(ConnectionText::ofGoodbye(goodbye->reason));
    } else if (const auto* versions = std::get_if<Versions>(&message)) {
        end(ConnectionText::ofOtherVersions(*versions));
    } else if (const auto* share = std::get_if<CodeShare>(&message); share != nullptr && m_state == State::Dialing) {
        takeShare(*share);
    } else if (const auto* welcome = std::get_if<Welcome>(&message); welcome != nullptr && !isIn) {
        takeWelcome(*welcome);
    } else if (!isIn) {
        end(ConnectionText::ofGoodbye(Parting::Malformed));
    } else {
        if (const auto* ping = std::get_if<Ping>(&message)) {
            noteHostTime(ping->hostTime);
        } else if (!std::holds_alternative<RoomState>(message)) {
            m_hello.resumesAt = nextAfter(m_hello.resumesAt.value());
        }
        emit received(message);
    }
}

void HostLine::takeWelcome(const Welcome& welcome)
{
    m_ownId = welcome.id;
    m_hello.resumesAt = welcome.position;
    noteHostTime(welcome.hostTime);
    m_state = State::InRoom;
    emit welcomed();
    emit stateChanged();
}

void HostLine::takeShare(const CodeShare& hosts)
{
    m_connection->send(m_share);
    m_code = approvalCodeOf(m_connection->link(), m_share, hosts);
    m_givesUpAt = now() + kTimeToApprove + kLongestSilence;
    setState(State::AwaitingApproval);
}

void HostLine::noteHostTime(Duration hostTime)
{
    m_clockOffsets.push_back(hostTime - now());
    if (m_clockOffsets.size() > kClockSampleCount)
        m_clockOffsets.pop_front();
}

void HostLine::loseConnection()
{
    m_connection.reset();
    if (m_state == State::InRoom) {
        m_givesUpAt = m_heardAt + kTimeToReturn + kPingPeriod;
        setState(State::Reconnecting);
    } else if (m_state == State::AwaitingApproval) {
        m_givesUpAt = now() + kTimeToGetIn;
        setState(State::Dialing);
    }
}

} // namespace stackwell
