#pragma once

#include "activity.h"
#include "network.h"

namespace stackwell {

/// Choosing a room to join. The local network is searched for as long as this lasts.
class JoinActivity : public Activity {
    Q_OBJECT

public:
    explicit JoinActivity(const ActivityContext& context)
        : m_reach(context.networkReach)
    {
    }

    const QList<ListedRoom>& rooms() const { return m_rooms; }

    void begin() override;
    void leave(const Activity* /*next*/) override { m_search.reset(); }

signals:
    void roomsChanged();

private:
    Network::Reach m_reach;
    std::unique_ptr<Network> m_network;
    std::unique_ptr<NetworkTask> m_search;
    QList<ListedRoom> m_rooms;
};

} // namespace stackwell
