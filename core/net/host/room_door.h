#pragma once

#include "clock.h"
#include "connection.h"

#include <deque>
#include <functional>
#include <map>

namespace stackwell {

/// Holds a room's connections before they are let in, and for a moment after they have been sent away. Until then
/// they are told nothing of the room.
class RoomDoor {
public:
    struct Room {
        /// Whether that secret belongs to a member's seat.
        std::function<bool(const QByteArray& seatSecret)> hasSeat;
        std::function<void(std::unique_ptr<Connection>, const Hello&)> admit;
        std::function<void()> knocksChanged;
    };

    RoomDoor(Clock clock, Room room);

    void accept(std::unique_ptr<Link> link);
    std::vector<Knock> knocks() const;
    void answer(MemberId knock, bool isApproved);
    /// Says why, and closes the connection when that has had time to arrive.
    void sendAway(std::unique_ptr<Connection> connection, const Message& reason);
    /// Drops those who have come with a key of that name, and are not in yet.
    void dropWaiting(const QByteArray& keyName);
    void tick();

private:
    struct Waiting {
        std::unique_ptr<Connection> connection;
        Duration deadline;
        bool hasSameVersions = false;
        std::optional<Hello> hello{};
        CodeShare ownShare{};
        std::optional<ApprovalCode> code{};
    };

    struct Leaving {
        std::unique_ptr<Connection> connection;
        Duration deadline;
    };

    void read(MemberId id);
    void take(MemberId id, const Message& message);
    void takeHello(MemberId id, const Hello& hello);
    void takeShare(MemberId id, const CodeShare& share);
    std::unique_ptr<Connection> release(MemberId id);

    Clock m_clock;
    Room m_room;
    int m_acceptedCount = 0;
    std::map<MemberId, Waiting> m_waiting; ///< The oldest first. These ids are the door's own.
    std::deque<Leaving> m_leaving;
};

} // namespace stackwell
