#include "join_activity.h"

#include "room_text.h"

namespace stackwell {

void JoinActivity::begin()
{
    // If this fails, joining fails in the same way, and says why.
    if (openNetwork(m_reach).assignTo(m_network))
        return;
    m_search = m_network->searchRooms([this](const QList<ListedRoom>& rooms) {
        m_rooms = rooms;
        for (ListedRoom& room : m_rooms)
            room.name = nameInRoom(room.name);
        emit roomsChanged();
    });
}

} // namespace stackwell
