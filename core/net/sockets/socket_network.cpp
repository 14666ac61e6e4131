#include "addresses.h"
#include "port_mapper.h"
#include "room_discovery.h"
#include "tls_listener.h"

#include <QNetworkInterface>

#include <algorithm>

namespace stackwell {

namespace {

class SocketNetwork : public Network {
public:
    explicit SocketNetwork(Reach reach)
        : m_staysAtHome(reach == Reach::ThisComputer)
    {
    }

    Result<Listening> listen(const Endpoint& where, LinkAcceptor acceptor) override
    {
        auto listener = std::make_unique<TlsListener>(std::move(acceptor));
        if (!listener->listen(boundAddress(where.address), static_cast<quint16>(where.port)))
            return Error{listener->errorString()};
        const auto port = static_cast<Port>(listener->serverPort());
        return Listening{std::move(listener), port};
    }

    std::unique_ptr<Link> dial(const Endpoint& where, const SharedKey& key) override
    {
        auto link = std::make_unique<TlsLink>();
        if (m_staysAtHome && !QHostAddress(where.address).isLoopback())
            link->failLater(Link::State::Unreachable);
        else
            link->dial(where, key);
        return link;
    }

    QStringList ownAddresses(const QString& bound) const override
    {
        const QHostAddress listening = boundAddress(bound);
        const bool isIPv4 = listening == QHostAddress::AnyIPv4;
        const bool isIPv6 = listening == QHostAddress::AnyIPv6;
        if (listening != QHostAddress::Any && !isIPv4 && !isIPv6)
            return {listening.toString()};

        QStringList ofIPv4;
        QStringList ofIPv6;
        for (const QNetworkAddressEntry& entry : ownAddressEntries()) {
            if (entry.ip().protocol() == QAbstractSocket::IPv4Protocol && !isIPv6)
                ofIPv4.append(entry.ip().toString());
            else if (entry.ip().protocol() == QAbstractSocket::IPv6Protocol && !isIPv4 && !entry.ip().isLinkLocal())
                ofIPv6.insert(isPrivateAddress(entry.ip()) ? ofIPv6.size() : 0, entry.ip().toString());
        }
        constexpr qsizetype kMostOfIPv4 = 3;
        constexpr qsizetype kMostOfIPv6 = 2;
        const QStringList addresses = ofIPv4.mid(0, kMostOfIPv4) + ofIPv6.mid(0, kMostOfIPv6);
        return addresses.isEmpty() ? QStringList{isIPv6 ? u"::1"_s : u"127.0.0.1"_s} : addresses;
    }

    bool isNumericAddress(const QString& text) const override { return !QHostAddress(text).isNull(); }
    bool isPrivate(const QString& address) const override { return isPrivateAddress(QHostAddress(address)); }

    std::unique_ptr<NetworkTask> listRoom(const QString& name, Port port) override
    {
        return m_staysAtHome ? std::make_unique<NetworkTask>() : std::make_unique<RoomListing>(name, port);
    }

    std::unique_ptr<NetworkTask> searchRooms(std::function<void(const QList<ListedRoom>&)> report) override
    {
        return m_staysAtHome ? std::make_unique<NetworkTask>() : std::make_unique<RoomSearch>(std::move(report));
    }

    std::unique_ptr<NetworkTask> mapPort(Port port, std::function<void(const PortMapping&)> report) override
    {
        if (!m_staysAtHome)
            return std::make_unique<PortMapper>(port, std::move(report));
        report({PortMapping::State::NoRouter});
        return std::make_unique<NetworkTask>();
    }

private:
    QHostAddress boundAddress(const QString& wanted) const
    {
        if (m_staysAtHome && !QHostAddress(wanted).isLoopback())
            return QHostAddress::LocalHost;
        return wanted.isEmpty() ? QHostAddress(QHostAddress::Any) : QHostAddress(wanted);
    }

    bool m_staysAtHome;
};

} // namespace

class SocketNetworkPlugin : public QObject, public NetworkPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.stackwell.NetworkPlugin/1")
    Q_INTERFACES(stackwell::NetworkPlugin)

public:
    std::unique_ptr<Network> makeNetwork(Network::Reach reach) override
    {
        // The other back ends of Qt have no pre-shared keys.
        const QString backend = u"openssl"_s;
        if ((QSslSocket::activeBackend() != backend && !QSslSocket::setActiveBackend(backend))
            || !QSslSocket::supportsSsl())
            return nullptr;
        return std::make_unique<SocketNetwork>(reach);
    }
};

} // namespace stackwell

#include "socket_network.moc"
