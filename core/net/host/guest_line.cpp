#include "guest_line.h"

#include <utility>

namespace stackwell {

namespace {

// After a stall, all that an honest guest has sent meanwhile arrives at once.
constexpr RateLimit kBytesLimit{4096, 2 * kMaxMessageBytes};
constexpr RateLimit kMessagesLimit{60, 1000};
/// For messages that make the host tell everyone the room's state.
constexpr RateLimit kRequestsLimit{5, 100};
constexpr RateLimit kChatLinesLimit{2, 20};

constexpr qint64 kMostUnsentBytes = 32LL * 1024;
constexpr Duration kTimeToCatchUp = 60s;
/// The last answer before a connection drops can be this old.
constexpr Duration kAgeOfLastPong = 2 * kPingPeriod;

} // namespace

GuestLine::GuestLine(LogPosition position, Duration now)
    : m_sent(position)
    , m_confirmed(position)
    , m_heardAt(now)
    , m_answeredAt(now)
    , m_caughtUpAt(now)
    , m_bytes(kBytesLimit)
    , m_messages(kMessagesLimit)
    , m_requests(kRequestsLimit)
    , m_chatLines(kChatLinesLimit)
{
}

void GuestLine::attach(std::unique_ptr<Connection> connection, LogPosition position, Duration now)
{
    m_connection = std::move(connection);
    m_sent = position;
    m_heardAt = now;
    m_pingedAt = now - kPingPeriod;
    m_unanswered.reset();
    if (!m_requests.spend(1, now))
        m_fault = Parting::Flooding;
}

std::unique_ptr<Connection> GuestLine::detach()
{
    return std::exchange(m_connection, nullptr);
}

std::optional<Message> GuestLine::receive(Duration now)
{
    if (!m_connection || m_fault)
        return std::nullopt;
    const qint64 bytesBefore = m_connection->bytesRead();
    std::optional<Message> message = m_connection->receive();
    if (!message) {
        m_fault = m_connection->fault();
        if (!m_connection->isOpen())
            m_connection.reset();
        return std::nullopt;
    }

    m_heardAt = now;
    const bool isRoutine = std::holds_alternative<RoundMoves>(*message) || std::holds_alternative<Pong>(*message);
    Allowance& ofItsKind = std::holds_alternative<Say>(*message) ? m_chatLines : m_requests;
    if (m_bytes.spend(m_connection->bytesRead() - bytesBefore, now) && m_messages.spend(1, now)
        && (isRoutine || ofItsKind.spend(1, now)))
        return message;
    m_fault = Parting::Flooding;
    return std::nullopt;
}

std::optional<Parting> GuestLine::lateness(Duration now) const
{
    if (now - m_answeredAt > kTimeToReturn + kAgeOfLastPong || now - m_caughtUpAt > kTimeToCatchUp)
        return isAway(now) ? Parting::ConnectionLost : Parting::DoesNotRead;
    return std::nullopt;
}

bool GuestLine::hasRoom() const
{
    return m_connection && m_connection->link().unsentBytes() < kMostUnsentBytes;
}

void GuestLine::send(const Message& message) const
{
    if (m_connection)
        m_connection->send(message);
}

void GuestLine::sendLog(const RoomLog& log, Duration now)
{
    if (!hasRoom())
        return;
    // In one piece, because each write costs a record of TLS and a packet.
    QByteArray batch;
    for (; m_sent < log.end() && batch.size() < kMostUnsentBytes; m_sent = nextAfter(m_sent))
        batch += log.at(m_sent);
    if (!batch.isEmpty())
        m_connection->link().write(batch);
    if (m_sent == log.end())
        m_caughtUpAt = now;
}

void GuestLine::ping(const Ping& ping, const Duty& duty, const RoomLog& log)
{
    m_pingedAt = ping.hostTime;
    m_unanswered = {m_sent == log.end() ? duty : Duty(), m_sent};
    send(ping);
}

std::optional<Duty> GuestLine::takePong(const Pong& pong, Duration now)
{
    if (!m_unanswered || pong.hostTime != m_pingedAt)
        return std::nullopt;
    const Unanswered answered = std::exchange(m_unanswered, std::nullopt).value();
    m_answeredAt = now;
    m_roundTrip = now - m_pingedAt;
    m_confirmed = answered.sent;
    return answered.duty;
}

} // namespace stackwell
