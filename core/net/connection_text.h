#pragma once

#include "invite.h"
#include "room_messages.h"

#include <QCoreApplication>

namespace stackwell {

/// Who has come or gone, and why someone cannot get in, in words for players.
class ConnectionText {
    Q_DECLARE_TR_FUNCTIONS(ConnectionText)

public:
    static QString of(ApprovalCode code);
    /// Of an Arrival or a Departure, for those who are in the room.
    static QString ofAnnouncement(const Message& message);
    /// For the guest who is sent away.
    static QString ofGoodbye(Parting reason);
    static QString ofOtherVersions(const Versions& hosts);
    static QString ofLostHost();
    /// What went wrong with the first connection, and what to try.
    static QString ofFailedDial(Link::State failure, const Invite& invite, const Network& network);
    /// What has come of asking the router, and what to try if it has failed.
    static QString ofMapping(PortMapping::State state, Port port);

private:
    static QString faultOf(Parting reason);
};

} // namespace stackwell
