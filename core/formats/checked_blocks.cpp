#include "checked_blocks.h"

#include <QCryptographicHash>

#include <limits>
#include <utility>

namespace stackwell {

namespace {

constexpr qsizetype kUsualLengthBytes = 2;
constexpr qsizetype kChecksumBytes = 4;

QByteArray chainedChecksum(const QByteArray& previous, QByteArrayView payload)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(previous);
    hash.addData(payload);
    return hash.result().first(kChecksumBytes);
}

} // namespace

BlockWriter::BlockWriter(QByteArray header)
    : m_bytes(std::move(header))
{
}

void BlockWriter::reserve(qsizetype blockCount, qsizetype payloadBytes)
{
    m_bytes.reserve(m_bytes.size() + payloadBytes + blockCount * (kUsualLengthBytes + kChecksumBytes));
}

void BlockWriter::append(const QByteArray& payload)
{
    m_checksum = chainedChecksum(m_checksum, payload);
    appendNumber(m_bytes, payload.size());
    m_bytes.append(payload).append(m_checksum);
}

BlockReader::BlockReader(QByteArrayView blocks)
    : m_reader(blocks)
{
}

Result<QByteArrayView> BlockReader::next()
{
    const QByteArrayView payload = m_reader.take(m_reader.number(0, std::numeric_limits<qint64>::max()));
    const QByteArrayView checksum = m_reader.take(kChecksumBytes);
    if (!m_reader.isSound())
        return Error{tr("the file is cut short")};
    m_checksum = chainedChecksum(m_checksum, payload);
    if (checksum != m_checksum)
        return damaged();
    return payload;
}

Error BlockReader::damaged()
{
    return {tr("the file is damaged or has been altered")};
}

} // namespace stackwell
