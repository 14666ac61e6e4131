#pragma once

#include "allowance.h"
#include "connection.h"
#include "referee.h"

namespace stackwell {

/// The host's end of the line to one guest, over one connection after another. It keeps the guest within the limits,
/// pings it, and knows how much of the log it has.
class GuestLine {
public:
    GuestLine(LogPosition position, Duration now);

    /// Goes on from `position` over that connection, in the place of any earlier one.
    void attach(std::unique_ptr<Connection> connection, LogPosition position, Duration now);
    std::unique_ptr<Connection> detach();

    /// Nothing if no message waits, or if there is a fault().
    std::optional<Message> receive(Duration now);
    // Why the guest is to be dropped, if it is: for what it has sent, or for what it has not done in time.
    std::optional<Parting> fault() const { return m_fault; }
    std::optional<Parting> lateness(Duration now) const;
    bool isAway(Duration now) const { return !m_connection || now - m_heardAt > kAwayAfter; }
    Duration roundTrip() const { return m_roundTrip; }
    /// The guest certainly has the entries before this one.
    LogPosition confirmed() const { return m_confirmed; }
    LogPosition sent() const { return m_sent; }

    /// Whether the guest has read enough of what was sent for more to follow.
    bool hasRoom() const;
    void send(const Message& message) const;
    void sendLog(const RoomLog& log, Duration now);
    bool isPingDue(Duration now) const { return hasRoom() && !m_unanswered && now - m_pingedAt >= kPingPeriod; }
    /// `duty` counts only if the guest has been sent the whole log.
    void ping(const Ping& ping, const Duty& duty, const RoomLog& log);
    /// Gives the duty of the ping that it answers, or nothing if there was no such ping.
    std::optional<Duty> takePong(const Pong& pong, Duration now);

private:
    struct Unanswered {
        Duty duty;
        LogPosition sent;
    };

    std::unique_ptr<Connection> m_connection;
    LogPosition m_sent;
    LogPosition m_confirmed;
    Duration m_heardAt;
    Duration m_answeredAt;
    Duration m_caughtUpAt;
    Duration m_pingedAt{};
    Duration m_roundTrip{};
    std::optional<Unanswered> m_unanswered;
    std::optional<Parting> m_fault;
    Allowance m_bytes;
    Allowance m_messages;
    Allowance m_requests;
    Allowance m_chatLines;
};

} // namespace stackwell
