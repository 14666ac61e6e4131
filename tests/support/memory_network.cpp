#include "memory_network.h"

#include <array>
#include <deque>

namespace stackwell {

namespace {

/// What the systems at both ends would hold for a reader who does not read.
constexpr qint64 kSystemBufferBytes = 16LL * 1024;

struct MemoryListener : NetworkTask {
    std::shared_ptr<LinkAcceptor> acceptor;
};

} // namespace

struct MemoryNetwork::Pipe {
    struct Side {
        End* end = nullptr;
        Link::State state = Link::State::Opening;
        std::deque<std::pair<Duration, QByteArray>> underWay; ///< To this side. An empty one closes it.
        QByteArray arrived;
    };

    QString address;
    SharedKey key;
    Duration opensAt{};
    QByteArray sessionSecret;
    std::array<Side, 2> sides; ///< The one that has dialled is the first.
};

class MemoryNetwork::End : public Link {
public:
    End(MemoryNetwork& network, std::shared_ptr<Pipe> pipe, std::size_t side)
        : m_network(network)
        , m_pipe(std::move(pipe))
        , m_own(m_pipe->sides.at(side))
        , m_other(m_pipe->sides.at(1 - side))
    {
        m_own.end = this;
    }

    ~End() override
    {
        m_own.end = nullptr;
        m_other.underWay.emplace_back(m_network.arrivalTime(), QByteArray());
    }

    using Link::notify;
    State state() const override { return m_own.state; }
    QByteArray read() override { return std::exchange(m_own.arrived, {}); }
    qint64 unsentBytes() const override { return std::max<qint64>(m_other.arrived.size() - kSystemBufferBytes, 0); }
    QByteArray keyName() const override { return m_pipe->key.name; }
    QByteArray sessionSecret() const override { return m_pipe->sessionSecret; }

    void write(const QByteArray& bytes) override
    {
        if (state() == State::Open && !bytes.isEmpty())
            m_other.underWay.emplace_back(m_network.arrivalTime(), bytes);
        m_network.m_mostUnsentBytes = std::max(m_network.m_mostUnsentBytes, unsentBytes());
    }

private:
    MemoryNetwork& m_network;
    std::shared_ptr<Pipe> m_pipe;
    Pipe::Side& m_own;
    Pipe::Side& m_other;
};

MemoryNetwork::MemoryNetwork(Clock clock, Seed seed)
    : m_clock(std::move(clock))
    , m_random(seed)
{
}

MemoryNetwork::~MemoryNetwork() = default;

void MemoryNetwork::cut(const QString& address)
{
    for (const std::shared_ptr<Pipe>& pipe : m_pipes) {
        for (Pipe::Side& side : pipe->sides) {
            if (pipe->address == address)
                side.underWay = {{arrivalTime(), QByteArray()}};
        }
    }
}

void MemoryNetwork::setBlocked(const QString& address, bool isBlocked)
{
    m_blocked.removeAll(address);
    if (isBlocked)
        m_blocked.append(address);
}

void MemoryNetwork::deliver()
{
    const Duration now = m_clock().steady;
    std::erase_if(m_pipes, [](const auto& pipe) { return !pipe->sides[0].end && !pipe->sides[1].end; });
    for (const std::shared_ptr<Pipe>& pipe : std::vector(m_pipes)) {
        if (m_blocked.contains(pipe->address) || now < pipe->opensAt)
            continue;
        if (pipe->sides[0].state == Link::State::Opening)
            open(pipe);
        for (Pipe::Side& side : pipe->sides) {
            while (side.state == Link::State::Open && !side.underWay.empty() && side.underWay.front().first <= now) {
                const QByteArray bytes = side.underWay.front().second;
                side.underWay.pop_front();
                side.arrived += bytes;
                side.state = bytes.isEmpty() ? Link::State::Closed : Link::State::Open;
                if (side.end != nullptr)
                    side.end->notify();
            }
        }
    }
}

Result<Listening> MemoryNetwork::listen(const Endpoint& where, LinkAcceptor acceptor)
{
    auto listener = std::make_unique<MemoryListener>();
    m_acceptor = listener->acceptor = std::make_shared<LinkAcceptor>(std::move(acceptor));
    return Listening{std::move(listener), where.port};
}

std::unique_ptr<Link> MemoryNetwork::dial(const Endpoint& where, const SharedKey& key)
{
    const QByteArray secret = QByteArray::number(static_cast<qulonglong>(m_random.next()));
    return std::make_unique<End>(
        *this, m_pipes.emplace_back(std::make_shared<Pipe>(Pipe{where.address, key, arrivalTime(), secret, {}})), 0);
}

std::unique_ptr<NetworkTask> MemoryNetwork::listRoom(const QString& /*name*/, Port /*port*/)
{
    return std::make_unique<NetworkTask>();
}

std::unique_ptr<NetworkTask> MemoryNetwork::searchRooms(std::function<void(const QList<ListedRoom>&)> /*report*/)
{
    return nullptr;
}

std::unique_ptr<NetworkTask> MemoryNetwork::mapPort(Port /*port*/, std::function<void(const PortMapping&)> /*report*/)
{
    return nullptr;
}

Duration MemoryNetwork::arrivalTime()
{
    return m_clock().steady + m_delay - Duration(m_random.below(m_delay.count() / 2 + 1));
}

void MemoryNetwork::open(const std::shared_ptr<Pipe>& pipe)
{
    const std::shared_ptr<LinkAcceptor> acceptor = m_acceptor.lock();
    Link::State& state = pipe->sides[0].state;
    state = Link::State::Refused;
    if (acceptor)
        state = acceptor->secretNamed(pipe->key.name) == pipe->key.secret ? Link::State::Open : Link::State::WrongKey;
    pipe->sides[1].state = state;
    if (state == Link::State::Open)
        acceptor->accept(std::make_unique<End>(*this, pipe, 1));
    if (End* end = pipe->sides[0].end)
        end->notify();
}

} // namespace stackwell
