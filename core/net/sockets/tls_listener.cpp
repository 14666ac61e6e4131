#include "tls_listener.h"

#include <QHash>
#include <QNetworkProxy>

#include <algorithm>

namespace stackwell {

namespace {

constexpr std::size_t kMostHandshakes = 128;
constexpr std::chrono::seconds kTimeForHandshake(10);
// A handshake takes about a millisecond, so a flood of them takes at most about a fifth of the room's time.
constexpr std::chrono::milliseconds kAcceptingPeriod(50);
constexpr int kMostAcceptedInPeriod = 10;
constexpr int kBacklog = 512;

} // namespace

TlsListener::TlsListener(LinkAcceptor acceptor)
    : m_acceptor(std::move(acceptor))
    , m_period(this)
{
    setProxy(QNetworkProxy::NoProxy);
    setListenBacklogSize(kBacklog);
    m_period.setInterval(kAcceptingPeriod);
    connect(&m_period, &QTimer::timeout, this, &TlsListener::beginPeriod);
    // Qt stops accepting after an error, such as a lack of file handles.
    connect(this, &QTcpServer::acceptError, &m_period, qOverload<>(&QTimer::start));
}

void TlsListener::incomingConnection(qintptr descriptor)
{
    if (!m_period.isActive())
        m_period.start();
    if (++m_acceptedInPeriod >= kMostAcceptedInPeriod) {
        pauseAccepting();
        // This ends the loop in which Qt is accepting all that wait.
        setMaxPendingConnections(0);
    }

    auto link = std::make_unique<TlsLink>();
    if (!link->answer(descriptor, m_acceptor.secretNamed))
        return;
    makeRoom();
    const QHostAddress peer = link->peerAddress();
    const auto place =
        m_handshakes.insert(m_handshakes.end(), {std::move(link), peer, QDeadlineTimer(kTimeForHandshake)});
    place->link->onChange([this, place] {
        std::unique_ptr<TlsLink> done = std::move(place->link);
        m_handshakes.erase(place);
        if (done->state() == Link::State::Open)
            m_acceptor.accept(std::move(done));
    });
}

/// The address with the most handshakes loses its oldest, so that a flood pushes out only its own.
void TlsListener::makeRoom()
{
    if (m_handshakes.size() < kMostHandshakes)
        return;
    QHash<QHostAddress, int> counts;
    for (const Handshake& handshake : m_handshakes)
        ++counts[handshake.peer];
    m_handshakes.erase(
        std::ranges::max_element(m_handshakes, {}, [&](const Handshake& it) { return counts[it.peer]; }));
}

void TlsListener::beginPeriod()
{
    m_handshakes.remove_if([](const Handshake& handshake) { return handshake.deadline.hasExpired(); });
    if (std::exchange(m_acceptedInPeriod, 0) == 0 && m_handshakes.empty())
        m_period.stop();
    setMaxPendingConnections(1);
    resumeAccepting();
}

} // namespace stackwell
