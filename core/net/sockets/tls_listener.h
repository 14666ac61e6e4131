#pragma once

#include "tls_link.h"

#include <QDeadlineTimer>
#include <QTcpServer>
#include <QTimer>

#include <list>

namespace stackwell {

/// Hands over the connections that complete their handshake. Those that do not cost bounded time and memory.
class TlsListener : public QTcpServer, public NetworkTask {
    Q_OBJECT

public:
    explicit TlsListener(LinkAcceptor acceptor);

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    struct Handshake {
        std::unique_ptr<TlsLink> link;
        QHostAddress peer;
        QDeadlineTimer deadline;
    };

    void makeRoom();
    void beginPeriod();

    LinkAcceptor m_acceptor;
    std::list<Handshake> m_handshakes; ///< The oldest first.
    int m_acceptedInPeriod = 0;
    QTimer m_period; ///< Runs only while connections come in.
};

} // namespace stackwell
