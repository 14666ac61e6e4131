#pragma once

#include "byte_stream.h"
#include "result.h"

#include <QByteArray>
#include <QByteArrayView>
#include <QCoreApplication>

namespace stackwell {

// A file as a run of blocks, each a length, a payload and a checksum. Each checksum also covers the one before it, so
// blocks cannot be dropped or swapped unnoticed.

class BlockWriter {
public:
    /// The blocks follow `header`.
    explicit BlockWriter(QByteArray header);

    /// Makes room in one allocation: a long game is encoded every few seconds, and a buffer that grows leaves holes in
    /// the heap.
    void reserve(qsizetype blockCount, qsizetype payloadBytes);
    void append(const QByteArray& payload);
    const QByteArray& bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
    QByteArray m_checksum;
};

class BlockReader {
    Q_DECLARE_TR_FUNCTIONS(BlockReader)

public:
    explicit BlockReader(QByteArrayView blocks);

    bool atEnd() const { return m_reader.atEnd(); }
    Result<QByteArrayView> next();

    /// The error for a file whose contents are not what was written.
    static Error damaged();

private:
    ByteReader m_reader;
    QByteArray m_checksum;
};

} // namespace stackwell
