#pragma once

#include "network.h"

#include <QObject>
#include <QSslSocket>

namespace stackwell {

/// TLS 1.2 with a pre-shared key and an ephemeral key exchange, over TCP. There are no certificates.
class TlsLink : public QObject, public Link {
    Q_OBJECT

public:
    using SecretLookup = decltype(LinkAcceptor::secretNamed);

    TlsLink();
    ~TlsLink() override;

    void dial(const Endpoint& where, const SharedKey& key);
    /// False if the system has already dropped the connection.
    bool answer(qintptr descriptor, const SecretLookup& secretNamed);
    /// Fails from the event loop.
    void failLater(State failure);
    QHostAddress peerAddress() const { return m_socket->peerAddress(); }

    State state() const override { return m_state; }
    QByteArray read() override;
    void write(const QByteArray& bytes) override;
    qint64 unsentBytes() const override { return m_socket->bytesToWrite() + m_socket->encryptedBytesToWrite(); }
    QByteArray keyName() const override { return m_keyName; }
    QByteArray sessionSecret() const override { return m_sessionSecret; }

private:
    void takeEncryption();
    void takeError(QAbstractSocket::SocketError error);

    QSslSocket* m_socket; ///< Without a parent, because it may be in the middle of a signal when this is destroyed.
    State m_state = State::Opening;
    bool m_isKeyRefused = false;
    QByteArray m_keyName;
    QByteArray m_sessionSecret;
};

} // namespace stackwell
