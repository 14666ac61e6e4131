#include "connection.h"

#include "message_codec.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace stackwell {

void Connection::send(Message message) const
{
    m_link->write(encodeMessage(std::move(message)));
}

std::optional<Message> Connection::receive()
{
    const auto isWhole = [this] { return nextLength() && m_unread.size() >= kLengthPrefixBytes + *nextLength(); };
    if (!m_fault && !isWhole())
        m_unread += m_link->read();
    if (!m_fault && nextLength() > kMaxMessageBytes)
        m_fault = Parting::MessageTooLarge;
    if (m_fault || !isWhole())
        return std::nullopt;

    const qint64 length = nextLength().value();
    std::optional<Message> message = decodeMessage(QByteArrayView(m_unread).sliced(kLengthPrefixBytes, length));
    m_unread.remove(0, kLengthPrefixBytes + length);
    m_bytesRead += kLengthPrefixBytes + length;
    if (!message)
        m_fault = Parting::Malformed;
    return message;
}

std::optional<qint64> Connection::nextLength() const
{
    if (m_unread.size() < kLengthPrefixBytes)
        return std::nullopt;
    return qFromBigEndian<quint32>(m_unread.constData());
}

ApprovalCode approvalCodeOf(const Link& link, const CodeShare& guests, const CodeShare& hosts)
{
    constexpr quint32 kCodeCount = 10'000;
    const QByteArray hash =
        QCryptographicHash::hash(link.sessionSecret() + guests.secret + hosts.secret, QCryptographicHash::Sha256);
    return static_cast<ApprovalCode>(qFromBigEndian<quint32>(hash.constData()) % kCodeCount);
}

QByteArray hashOf(const CodeShare& share)
{
    return QCryptographicHash::hash(share.secret, QCryptographicHash::Sha256);
}

} // namespace stackwell
