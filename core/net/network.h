#pragma once

#include "result.h"

#include <QByteArray>
#include <QList>
#include <QStringList>
#include <QtPlugin>

#include <functional>
#include <memory>

namespace stackwell {

// What a room needs of the network. The plug-in in `sockets` has the real one, and the tests have one in memory.
// Everything here belongs to the thread that asked for it.

enum class Port : std::uint16_t { AnyFree = 0, Usual = 47320 };

struct Endpoint {
    QString address; ///< A number or a name.
    Port port = Port::Usual;

    bool operator==(const Endpoint&) const = default;
};

/// A secret that both ends of a link must know. Its name is sent in the clear.
struct SharedKey {
    QByteArray name;
    QByteArray secret;
};

/// An encrypted stream of bytes.
class Link {
public:
    /// The failures are in the order of how much they tell a player.
    enum class State : std::uint8_t { Opening, Open, Unreachable, UnknownName, Closed, Refused, WrongKey };

    /// What has been written is still sent, as far as the system takes it at once.
    virtual ~Link() = default;

    /// `callback` is called when the state changes or bytes arrive. It comes from the event loop, never from within
    /// a call to the link, and may destroy the link.
    void onChange(std::function<void()> callback) { m_onChange = std::move(callback); }

    virtual State state() const = 0;
    virtual QByteArray read() = 0;
    virtual void write(const QByteArray& bytes) = 0;
    virtual qint64 unsentBytes() const = 0;
    virtual QByteArray keyName() const = 0;
    /// The same at both ends, and different for every link. Someone in between would have two links.
    virtual QByteArray sessionSecret() const = 0;

protected:
    void notify() const
    {
        if (const std::function<void()> callback = m_onChange)
            callback();
    }

private:
    std::function<void()> m_onChange;
};

/// Something that goes on until it is destroyed.
class NetworkTask {
public:
    virtual ~NetworkTask() = default;
};

struct Listening {
    std::unique_ptr<NetworkTask> task;
    Port port{};
};

struct LinkAcceptor {
    /// Gives the secret of that name, or nothing if there is none.
    std::function<std::optional<QByteArray>(const QByteArray& keyName)> secretNamed;
    std::function<void(std::unique_ptr<Link>)> accept;
};

struct ListedRoom {
    QString name; ///< As it came from the network.
    Endpoint endpoint;

    bool operator==(const ListedRoom&) const = default;
};

struct PortMapping {
    enum class State : std::uint8_t {
        Off,
        Asking,
        Open,
        NotBuiltIn,
        NoRouter,
        Refused,
        BehindAnotherRouter, ///< The router's own outer address is a private one, as with many providers.
    };

    State state = State::Off;
    QString address{}; ///< At which the Internet reaches the port, if it is open.
};

class Network {
public:
    /// With ThisComputer, only loopback is used, nothing is listed or searched for, and no router is asked.
    enum class Reach : std::uint8_t { ThisComputer, Everywhere };

    virtual ~Network() = default;

    /// An empty address stands for all of this computer's.
    virtual Result<Listening> listen(const Endpoint& where, LinkAcceptor acceptor) = 0;
    virtual std::unique_ptr<Link> dial(const Endpoint& where, const SharedKey& key) = 0;
    /// Where others may reach what listens at `bound`, the likeliest first.
    virtual QStringList ownAddresses(const QString& bound) const = 0;
    virtual bool isNumericAddress(const QString& text) const = 0;
    /// Whether that address means something only within one computer, home or company.
    virtual bool isPrivate(const QString& address) const = 0;

    /// Answers those who search the local network.
    virtual std::unique_ptr<NetworkTask> listRoom(const QString& name, Port port) = 0;
    /// Reports the whole list each time that it changes.
    virtual std::unique_ptr<NetworkTask> searchRooms(std::function<void(const QList<ListedRoom>&)> report) = 0;
    /// Asks the router to pass the port on, for as long as the task lives.
    virtual std::unique_ptr<NetworkTask> mapPort(Port port, std::function<void(const PortMapping&)> report) = 0;
};

class NetworkPlugin {
public:
    virtual ~NetworkPlugin() = default;

    /// Null if Qt cannot encrypt with a shared key on this system.
    virtual std::unique_ptr<Network> makeNetwork(Network::Reach reach) = 0;
};

/// Loads the plug-in.
Result<std::unique_ptr<Network>> openNetwork(Network::Reach reach);

} // namespace stackwell

Q_DECLARE_INTERFACE(stackwell::NetworkPlugin, "org.stackwell.NetworkPlugin/1")
