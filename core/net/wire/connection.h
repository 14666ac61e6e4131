#pragma once

#include "network.h"
#include "room_messages.h"

namespace stackwell {

/// Messages over a Link.
class Connection {
public:
    explicit Connection(std::unique_ptr<Link> link)
        : m_link(std::move(link))
    {
    }

    Link& link() const { return *m_link; }
    bool isOpen() const { return m_link->state() == Link::State::Open; }
    /// Set once the other end has sent something that is no message. Nothing is read after that.
    std::optional<Parting> fault() const { return m_fault; }
    qint64 bytesRead() const { return m_bytesRead; }

    void send(Message message) const;
    /// Nothing if no whole message waits.
    std::optional<Message> receive();

private:
    /// Of the next message, if that has come.
    std::optional<qint64> nextLength() const;

    std::unique_ptr<Link> m_link;
    QByteArray m_unread;
    qint64 m_bytesRead = 0;
    std::optional<Parting> m_fault;
};

/// The digits that both ends of a connection arrive at, unless someone sits between them.
ApprovalCode approvalCodeOf(const Link& link, const CodeShare& guests, const CodeShare& hosts);
QByteArray hashOf(const CodeShare& share);

} // namespace stackwell
