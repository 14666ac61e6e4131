#pragma once

#include "room_host.h"

#include <QObject>
#include <QThread>

namespace stackwell {

/// A RoomHost on a thread of its own, so that no guest or stranger can delay the keys of the player who hosts.
class HostedRoom : public QObject {
    Q_OBJECT

public:
    HostedRoom(Network& network, QObject* parent);
    ~HostedRoom() override;

    /// At the usual port if that is free, and else at any.
    Failure open(const RoomOptions& options, const Clock& clock);

    /// With the router's outer address in front, if the port is mapped.
    Invite invite() const;
    /// For the player who hosts.
    Invite ownInvite() const { return {{u"127.0.0.1"_s}, m_invite.port, m_invite.secret}; }
    bool isListed() const { return m_isListed; }
    void setListed(const std::optional<QString>& name);
    const PortMapping& mapping() const { return m_mapping; }
    void setMapped(bool isMapped);

signals:
    void changed();
    void inviteRenewed();

private:
    Network& m_network;
    QThread m_thread;
    QObject* m_onThread; ///< The parent of the RoomHost.
    RoomHost* m_host = nullptr;
    Invite m_invite;
    bool m_isListed = false;
    PortMapping m_mapping;
    std::unique_ptr<NetworkTask> m_mapper;
};

} // namespace stackwell
