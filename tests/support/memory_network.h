#pragma once

#include "clock.h"
#include "network.h"
#include "random.h"

#include <map>

namespace stackwell {

/// A network within one thread, on a clock that the test moves. It delays, stalls and cuts as it is told to.
class MemoryNetwork : public Network {
public:
    MemoryNetwork(Clock clock, Seed seed);
    ~MemoryNetwork() override;

    /// Each write takes from half that long to that long. Writes stay in order.
    void setDelay(Duration longest) { m_delay = longest; }
    /// Breaks the connections that were dialled to that address, and loses what is under way.
    void cut(const QString& address);
    /// Nothing gets through to or from that address meanwhile, and neither end is told.
    void setBlocked(const QString& address, bool isBlocked);
    /// Hands over all that is due.
    void deliver();
    /// The most bytes that have ever waited at one end for the other to read.
    qint64 mostUnsentBytes() const { return m_mostUnsentBytes; }

    Result<Listening> listen(const Endpoint& where, LinkAcceptor acceptor) override;
    /// Every address leads to the one listener.
    std::unique_ptr<Link> dial(const Endpoint& where, const SharedKey& key) override;
    QStringList ownAddresses(const QString& /*bound*/) const override { return {u"host"_s}; }
    bool isNumericAddress(const QString& /*text*/) const override { return false; }
    bool isPrivate(const QString& address) const override { return address.startsWith(u"192.168."); }
    std::unique_ptr<NetworkTask> listRoom(const QString& name, Port port) override;
    std::unique_ptr<NetworkTask> searchRooms(std::function<void(const QList<ListedRoom>&)> report) override;
    std::unique_ptr<NetworkTask> mapPort(Port port, std::function<void(const PortMapping&)> report) override;

private:
    class End;
    struct Pipe;

    Duration arrivalTime();
    void open(const std::shared_ptr<Pipe>& pipe);

    Clock m_clock;
    Random m_random;
    Duration m_delay{};
    QStringList m_blocked;
    std::weak_ptr<LinkAcceptor> m_acceptor;
    std::vector<std::shared_ptr<Pipe>> m_pipes;
    qint64 m_mostUnsentBytes = 0;
};

} // namespace stackwell
