#include "room_door.h"

#include "invite.h"
#include "room_text.h"

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

constexpr std::size_t kMostWaiting = 64;
constexpr std::size_t kMostLeaving = 64;
constexpr Duration kTimeToSayHello = 10s;
constexpr Duration kTimeToHearReason = 2s;

} // namespace

RoomDoor::RoomDoor(Clock clock, Room room)
    : m_clock(std::move(clock))
    , m_room(std::move(room))
{
}

void RoomDoor::accept(std::unique_ptr<Link> link)
{
    if (m_waiting.size() >= kMostWaiting)
        release(std::ranges::find_if(m_waiting, [](const auto& entry) { return !entry.second.code; })->first);
    const MemberId id{++m_acceptedCount};
    link->onChange([this, id] { read(id); });
    m_waiting.emplace(id, Waiting{std::make_unique<Connection>(std::move(link)), m_clock().steady + kTimeToSayHello});
    read(id);
}

std::vector<Knock> RoomDoor::knocks() const
{
    std::vector<Knock> knocks;
    for (const auto& [id, waiting] : m_waiting) {
        if (waiting.code)
            knocks.push_back({id, nameInRoom(waiting.hello.value().name), *waiting.code});
    }
    return knocks;
}

void RoomDoor::answer(MemberId knock, bool isApproved)
{
    if (!m_waiting.contains(knock) || !m_waiting.at(knock).code)
        return;
    const Hello hello = m_waiting.at(knock).hello.value();
    isApproved ? m_room.admit(release(knock), hello) : sendAway(release(knock), Goodbye{Parting::NotApproved});
}

void RoomDoor::sendAway(std::unique_ptr<Connection> connection, const Message& reason)
{
    if (!connection || !connection->isOpen())
        return;
    connection->link().onChange({});
    connection->send(reason);
    if (m_leaving.size() >= kMostLeaving)
        m_leaving.pop_front();
    m_leaving.push_back({std::move(connection), m_clock().steady + kTimeToHearReason});
}

void RoomDoor::dropWaiting(const QByteArray& keyName)
{
    std::erase_if(m_waiting, [&](const auto& entry) { return entry.second.connection->link().keyName() == keyName; });
    m_room.knocksChanged();
}

void RoomDoor::tick()
{
    const Duration now = m_clock().steady;
    while (!m_leaving.empty() && m_leaving.front().deadline <= now)
        m_leaving.pop_front();
    for (auto next = m_waiting.begin(); next != m_waiting.end();) {
        const auto& [id, waiting] = *next++;
        if (waiting.deadline > now)
            continue;
        const Parting reason = waiting.code ? Parting::NotApproved : Parting::ConnectionLost;
        sendAway(release(id), Goodbye{reason});
    }
}

void RoomDoor::read(MemberId id)
{
    while (m_waiting.contains(id)) {
        Connection& connection = *m_waiting.at(id).connection;
        if (const std::optional<Message> message = connection.receive())
            take(id, *message);
        else if (const std::optional<Parting> fault = connection.fault())
            sendAway(release(id), Goodbye{*fault});
        else if (!connection.isOpen())
            release(id);
        else
            break;
    }
}

void RoomDoor::take(MemberId id, const Message& message)
{
    Waiting& waiting = m_waiting.at(id);
    const auto* versions = std::get_if<Versions>(&message);
    const auto* hello = std::get_if<Hello>(&message);
    const auto* share = std::get_if<CodeShare>(&message);
    if (versions != nullptr && *versions != Versions())
        sendAway(release(id), Versions());
    else if (versions != nullptr && !waiting.hasSameVersions)
        waiting.hasSameVersions = true;
    else if (hello != nullptr && waiting.hasSameVersions && !waiting.hello)
        takeHello(id, *hello);
    else if (share != nullptr && waiting.hello && !waiting.code && hashOf(*share) == waiting.hello->codeShareHash)
        takeShare(id, *share);
    else
        sendAway(release(id), Goodbye{Parting::Malformed});
}

void RoomDoor::takeHello(MemberId id, const Hello& hello)
{
    Waiting& waiting = m_waiting.at(id);
    const QByteArray keyName = waiting.connection->link().keyName();
    if (m_room.hasSeat(hello.seatSecret) || keyName == inviteKey({}).name) {
        m_room.admit(release(id), hello);
    } else if (keyName == openKey().name) {
        waiting.hello = hello;
        waiting.ownShare = {freshSecret()};
        waiting.connection->send(waiting.ownShare);
    } else {
        sendAway(release(id), Goodbye{Parting::ConnectionLost});
    }
}

void RoomDoor::takeShare(MemberId id, const CodeShare& share)
{
    if (std::ssize(knocks()) >= kMostKnocks)
        return sendAway(release(id), Goodbye{Parting::NotApproved});
    Waiting& waiting = m_waiting.at(id);
    waiting.code = approvalCodeOf(waiting.connection->link(), share, waiting.ownShare);
    waiting.deadline = m_clock().steady + kTimeToApprove;
    m_room.knocksChanged();
}

std::unique_ptr<Connection> RoomDoor::release(MemberId id)
{
    Waiting waiting = std::move(m_waiting.extract(id).mapped());
    if (waiting.code)
        m_room.knocksChanged();
    return std::move(waiting.connection);
}

} // namespace stackwell
