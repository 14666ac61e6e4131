#include "hosted_room.h"

namespace stackwell {

HostedRoom::HostedRoom(Network& network, QObject* parent)
    : QObject(parent)
    , m_network(network)
    , m_onThread(new QObject)
{
    m_onThread->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_onThread, &QObject::deleteLater);
    m_thread.start();
}

HostedRoom::~HostedRoom()
{
    // First, because its sockets are deleted later, and a thread that is already ending would not get to them.
    QMetaObject::invokeMethod(
        m_onThread, [this] { delete m_host; }, Qt::BlockingQueuedConnection);
    m_thread.quit();
    m_thread.wait();
}

Failure HostedRoom::open(const RoomOptions& options, const Clock& clock)
{
    Failure failure;
    const auto listen = [&] {
        m_host = new RoomHost(m_network, options, clock, m_onThread);
        if (m_host->listen({{}, Port::Usual}).assignTo(m_invite))
            failure = m_host->listen({{}, Port::AnyFree}).assignTo(m_invite);
    };
    QMetaObject::invokeMethod(m_onThread, listen, Qt::BlockingQueuedConnection);
    connect(m_host, &RoomHost::inviteRenewed, this, [this](const QByteArray& secret) {
        m_invite.secret = secret;
        emit inviteRenewed();
        emit changed();
    });
    return failure;
}

Invite HostedRoom::invite() const
{
    return m_mapping.state == PortMapping::State::Open ? m_invite.alsoAt(m_mapping.address) : m_invite;
}

void HostedRoom::setListed(const std::optional<QString>& name)
{
    m_isListed = name.has_value();
    QMetaObject::invokeMethod(m_host, [host = m_host, name] { host->setListed(name); });
    emit changed();
}

void HostedRoom::setMapped(bool isMapped)
{
    m_mapper.reset();
    m_mapping = {isMapped ? PortMapping::State::Asking : PortMapping::State::Off};
    if (isMapped) {
        m_mapper = m_network.mapPort(m_invite.port, [this](const PortMapping& mapping) {
            m_mapping = mapping;
            emit changed();
        });
    }
    emit changed();
}

} // namespace stackwell
