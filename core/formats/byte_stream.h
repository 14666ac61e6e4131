#pragma once

#include <QByteArray>
#include <QByteArrayView>

#include <optional>

namespace stackwell {

// Variable-length integers: seven bits a byte, lowest first, with the top bit set on all but the last. Signed ones
// are folded first (0, -1, 1, -2, ...), so that small values of either sign stay short.

inline void appendNumber(QByteArray& bytes, qint64 value)
{
    auto folded = (static_cast<quint64>(value) << 1U) ^ (value < 0 ? ~quint64{0} : 0);
    for (; folded >= 0x80; folded >>= 7U)
        bytes.append(static_cast<char>(folded | 0x80U));
    bytes.append(static_cast<char>(folded));
}

/// Reads bytes and variable-length integers. After a read fails, isSound() is false and no later read returns data.
class ByteReader {
public:
    explicit ByteReader(QByteArrayView bytes)
        : m_rest(bytes)
    {
    }

    bool isSound() const { return m_sound; }
    bool atEnd() const { return m_rest.isEmpty(); }

    QByteArrayView take(qint64 count)
    {
        if (count < 0 || count > m_rest.size()) {
            fail();
            return {};
        }
        const QByteArrayView taken = m_rest.first(count);
        m_rest = m_rest.sliced(count);
        return taken;
    }

    quint8 byte()
    {
        const QByteArrayView taken = take(1);
        return taken.isEmpty() ? 0 : static_cast<quint8>(taken.front());
    }

    qint64 number(qint64 min, qint64 max)
    {
        quint64 folded = 0;
        quint8 part = 0x80;
        for (unsigned shift = 0; shift < 64 && (part & 0x80U) != 0; shift += 7) {
            part = byte();
            folded |= quint64{part & 0x7fU} << shift;
        }
        const auto value = static_cast<qint64>((folded >> 1U) ^ (0 - (folded & 1U)));
        if ((part & 0x80U) != 0 || value < min || value > max)
            fail();
        return m_sound ? value : min;
    }

    void fail()
    {
        m_sound = false;
        m_rest = {};
    }

private:
    QByteArrayView m_rest;
    bool m_sound = true;
};

} // namespace stackwell
