#include "tls_link.h"

#include <QNetworkProxy>
#include <QSslCipher>
#include <QSslConfiguration>
#include <QSslDiffieHellmanParameters>
#include <QSslPreSharedKeyAuthenticator>

namespace stackwell {

namespace {

constexpr QLatin1StringView kCipher("ECDHE-PSK-CHACHA20-POLY1305");
constexpr qint64 kReadBufferBytes = 32LL * 1024;

QSslConfiguration sharedKeyConfiguration()
{
    QSslConfiguration configuration;
    configuration.setProtocol(QSsl::TlsV1_2);
    configuration.setCiphers(QString(kCipher));
    // They are not used, but OpenSSL 3 refuses those that Qt 6.4 sets.
    configuration.setDiffieHellmanParameters({});
    configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
    configuration.setCaCertificates({});
    configuration.setSslOption(QSsl::SslOptionDisableSessionTickets, true);
    // Only then does Qt show the session, which has the master secret.
    configuration.setSslOption(QSsl::SslOptionDisableSessionPersistence, false);
    return configuration;
}

/// OpenSSL writes a session as a DER sequence whose fifth item is the master secret. Empty if it is not there.
QByteArray masterSecretIn(const QByteArray& session)
{
    constexpr int kItemsBefore = 4;
    constexpr qsizetype kMasterSecretBytes = 48;
    constexpr quint8 kLongLengthFlag = 0x80;
    const auto lengthByteOf = [&](qsizetype item) {
        return item + 1 < session.size() ? static_cast<quint8>(session[item + 1]) : quint8{0};
    };
    qsizetype item = 2 + (lengthByteOf(0) >= kLongLengthFlag ? lengthByteOf(0) - kLongLengthFlag : 0);
    for (int i = 0; i < kItemsBefore; ++i)
        item += 2 + lengthByteOf(item);
    return lengthByteOf(item) == kMasterSecretBytes ? session.mid(item + 2, kMasterSecretBytes) : QByteArray();
}

} // namespace

TlsLink::TlsLink()
    : m_socket(new QSslSocket)
{
    m_socket->setSslConfiguration(sharedKeyConfiguration());
    m_socket->setProxy(QNetworkProxy::NoProxy);
    m_socket->setReadBufferSize(kReadBufferBytes);
    // Queued, because the socket also reads and fails within a write, and a writer does not expect to be called back.
    connect(m_socket, &QSslSocket::encrypted, this, &TlsLink::takeEncryption, Qt::QueuedConnection);
    connect(
        m_socket, &QSslSocket::readyRead, this, [this] { notify(); }, Qt::QueuedConnection);
    connect(m_socket, &QSslSocket::errorOccurred, this, &TlsLink::takeError, Qt::QueuedConnection);
    connect(m_socket, &QSslSocket::alertReceived, this, [this](QSsl::AlertLevel, QSsl::AlertType type) {
        using enum QSsl::AlertType;
        m_isKeyRefused = m_isKeyRefused || type == BadRecordMac || type == DecryptError || type == UnknownPskIdentity;
    });
}

TlsLink::~TlsLink()
{
    m_socket->disconnect(this);
    m_socket->deleteLater();
}

void TlsLink::dial(const Endpoint& where, const SharedKey& key)
{
    m_keyName = key.name;
    connect(m_socket, &QSslSocket::preSharedKeyAuthenticationRequired, this,
            [key](QSslPreSharedKeyAuthenticator* request) {
                request->setIdentity(key.name);
                request->setPreSharedKey(key.secret);
            });
    m_socket->connectToHostEncrypted(where.address, static_cast<quint16>(where.port));
}

bool TlsLink::answer(qintptr descriptor, const SecretLookup& secretNamed)
{
    connect(m_socket, &QSslSocket::preSharedKeyAuthenticationRequired, this,
            [this, secretNamed](QSslPreSharedKeyAuthenticator* request) {
                m_keyName = request->identity();
                request->setPreSharedKey(secretNamed(m_keyName).value_or(QByteArray()));
            });
    if (!m_socket->setSocketDescriptor(descriptor))
        return false;
    m_socket->startServerEncryption();
    return true;
}

void TlsLink::failLater(State failure)
{
    const auto fail = [this, failure] {
        m_state = failure;
        notify();
    };
    QMetaObject::invokeMethod(this, fail, Qt::QueuedConnection);
}

QByteArray TlsLink::read()
{
    return m_socket->isReadable() ? m_socket->readAll() : QByteArray();
}

void TlsLink::write(const QByteArray& bytes)
{
    if (m_state != State::Open || m_socket->state() != QAbstractSocket::ConnectedState)
        return;
    m_socket->write(bytes);
    m_socket->flush();
}

void TlsLink::takeEncryption()
{
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_sessionSecret = masterSecretIn(m_socket->sslConfiguration().sessionTicket());
    // If OpenSSL lacks the cipher, Qt falls back on others, which would prove nothing without certificates.
    m_state = m_socket->sessionCipher().name() == kCipher && !m_sessionSecret.isEmpty() ? State::Open : State::Closed;
    notify();
}

void TlsLink::takeError(QAbstractSocket::SocketError error)
{
    if (m_state > State::Open)
        return;
    if (m_state == State::Opening && m_isKeyRefused)
        m_state = State::WrongKey;
    else if (error == QAbstractSocket::ConnectionRefusedError)
        m_state = State::Refused;
    else if (error == QAbstractSocket::HostNotFoundError)
        m_state = State::UnknownName;
    else if (m_state == State::Open || error == QAbstractSocket::RemoteHostClosedError
             || error == QAbstractSocket::SslHandshakeFailedError)
        m_state = State::Closed;
    else
        m_state = State::Unreachable;
    notify();
}

} // namespace stackwell
