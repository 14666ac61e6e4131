#include "connection_text.h"

#include <algorithm>

namespace stackwell {

QString ConnectionText::of(ApprovalCode code)
{
    return QString::number(static_cast<int>(code)).rightJustified(4, u'0');
}

QString ConnectionText::ofAnnouncement(const Message& message)
{
    if (const auto* arrival = std::get_if<Arrival>(&message))
        return tr("%1 has joined.").arg(arrival->name);
    const auto& departure = std::get<Departure>(message);
    if (departure.reason == Parting::Removed)
        return tr("%1 was removed from the room.").arg(departure.name);
    if (departure.reason == Parting::ConnectionLost)
        return tr("%1 has lost the connection.").arg(departure.name);
    if (const QString fault = faultOf(departure.reason); !fault.isEmpty())
        return tr("%1 was disconnected: %2.").arg(departure.name, fault);
    return tr("%1 has left.").arg(departure.name);
}

QString ConnectionText::ofGoodbye(Parting reason)
{
    switch (reason) {
    case Parting::Left:
    case Parting::RoomClosed:
        return tr("The host has closed the room.");
    case Parting::RoomFull:
        return tr("The room is full.");
    case Parting::Removed:
        return tr("The host has removed you from the room.");
    case Parting::NotApproved:
        return tr("The host has not let you in.");
    case Parting::ConnectionLost:
        return ofLostHost();
    default:
        return tr("You were disconnected: %1.").arg(faultOf(reason));
    }
}

QString ConnectionText::ofOtherVersions(const Versions& hosts)
{
    const bool isHostNewer = std::pair(hosts.protocol, hosts.rules) > std::pair(kProtocolVersion, kRulesVersion);
    return isHostNewer ? tr("The host has a newer version of Stackwell. Update yours to play together.")
                       : tr("The host has an older version of Stackwell, and must update it to play with you.");
}

QString ConnectionText::ofLostHost()
{
    return tr("The connection to the host is lost.");
}

QString ConnectionText::ofFailedDial(Link::State failure, const Invite& invite, const Network& network)
{
    const QString& address = invite.addresses.first();
    if (failure == Link::State::WrongKey && invite.secret.isEmpty())
        return tr("This room is not listed, so only its invite lets you in. Ask the host for it.");
    if (failure == Link::State::WrongKey)
        return tr("This invite is no longer valid. Ask the host for a new one.");
    if (failure == Link::State::Refused || failure == Link::State::Closed)
        return tr("No room is open at %1. Ask the host whether the room is still open, and for its latest invite.")
            .arg(address);
    if (failure == Link::State::UnknownName)
        return tr("No computer called %1 was found. Check the name, and your own connection.").arg(address);
    if (std::ranges::all_of(invite.addresses, [&](const QString& it) { return network.isPrivate(it); }))
        return tr("The host does not answer at %1, an address that works only within the host's own network. If you "
                  "are in that network, the host's firewall must allow Stackwell. If you are elsewhere, ask the host "
                  "to choose Open to the Internet and send the new invite.")
            .arg(address);
    return tr("The host does not answer at %1. Check your own connection. If that works, the host's router or firewall "
              "is blocking TCP port %2: the host can choose Open to the Internet, or forward that port. You can also "
              "try hosting the room yourself.")
        .arg(address, QString::number(static_cast<int>(invite.port)));
}

QString ConnectionText::ofMapping(PortMapping::State state, Port port)
{
    const QString forward = tr("Forward TCP port %1 in the router, or let a friend host.").arg(static_cast<int>(port));
    switch (state) {
    case PortMapping::State::Off:
        break;
    case PortMapping::State::Asking:
        return tr("Asking the router…");
    case PortMapping::State::Open:
        return tr("The router lets guests through. Send them this new invite.");
    case PortMapping::State::NotBuiltIn:
        return tr("This copy of Stackwell was built without UPnP.") + u' ' + forward;
    case PortMapping::State::NoRouter:
        return tr("No router answered. Its UPnP may be switched off.") + u' ' + forward;
    case PortMapping::State::Refused:
        return tr("The router refused.") + u' ' + forward;
    case PortMapping::State::BehindAnotherRouter:
        return tr("Your provider shares one address among many customers, so guests cannot reach your router. Let a "
                  "friend host, or use a VPN or a server.");
    }
    return {};
}

QString ConnectionText::faultOf(Parting reason)
{
    switch (reason) {
    case Parting::MessageTooLarge:
        return tr("a message was too large");
    case Parting::Malformed:
        return tr("a message made no sense");
    case Parting::Flooding:
        return tr("too many messages were sent");
    case Parting::ClockRaces:
        return tr("the game's clock ran too fast");
    case Parting::ClockStalls:
        return tr("the game's clock fell behind");
    case Parting::IgnoresAttacks:
        return tr("the game ignored attacks");
    case Parting::DoesNotRead:
        return tr("the game did not keep up with the room");
    case Parting::DivergesOften:
        return tr("the game got out of step twice");
    default:
        return {};
    }
}

} // namespace stackwell
