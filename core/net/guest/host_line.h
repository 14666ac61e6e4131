#pragma once

#include "clock.h"
#include "connection.h"
#include "invite.h"

#include <QObject>

#include <deque>

namespace stackwell {

/// A guest's end of the line to a host. It gets into the room, gets back in when the connection drops, and knows the
/// host's time. Each entry of the room's log comes through it exactly once.
class HostLine : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { Dialing, AwaitingApproval, InRoom, Reconnecting, Ended };

    HostLine(Network& network, Invite invite, Hello hello, Clock clock, QObject* parent);
    ~HostLine() override;

    State state() const { return m_state; }
    const Invite& invite() const { return m_invite; }
    /// Nobody until the host has let the guest in.
    MemberId ownId() const { return m_ownId; }
    ApprovalCode approvalCode() const { return m_code; }
    /// Why it has ended, for the player.
    const QString& ending() const { return m_ending; }
    /// The same, if the host has said why.
    std::optional<Parting> goodbye() const { return m_goodbye; }
    /// It is behind by the time that the quickest recent message took, and so never ahead.
    Duration hostTime() const;

    void open();
    /// Does nothing unless the guest is in the room.
    void send(const Message& message) const;
    /// Says goodbye.
    void leave() { end({}); }
    void end(const QString& reason);
    void tick();

signals:
    void stateChanged();
    /// Also after each reconnection, when what was sent last may have been lost.
    void welcomed();
    /// A RoomState, a Ping or an entry of the log.
    void received(const stackwell::Message& message);

private:
    Duration now() const { return m_clock().steady; }
    void setState(State state);
    void dial();
    void followDials();
    void read();
    void take(const Message& message);
    void takeWelcome(const Welcome& welcome);
    void takeShare(const CodeShare& hosts);
    void noteHostTime(Duration hostTime);
    void loseConnection();

    Network& m_network;
    Invite m_invite;
    Hello m_hello; ///< Its `resumesAt` follows the log.
    Clock m_clock;
    State m_state = State::Dialing;
    std::vector<std::unique_ptr<Link>> m_dials;
    std::optional<Connection> m_connection;
    Link::State m_failure = Link::State::Unreachable;
    CodeShare m_share;
    ApprovalCode m_code{};
    MemberId m_ownId = MemberId::Nobody;
    Duration m_dialedAt{};
    Duration m_heardAt{};
    Duration m_givesUpAt{};
    std::deque<Duration> m_clockOffsets;
    QString m_ending;
    std::optional<Parting> m_goodbye;
};

} // namespace stackwell
