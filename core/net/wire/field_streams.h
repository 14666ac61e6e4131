#pragma once

#include "byte_stream.h"
#include "record_codec.h"

#include <QList>
#include <QString>

#include <limits>
#include <optional>
#include <variant>
#include <vector>

namespace stackwell {

// FieldWriter and FieldReader have the same functions, so that one function can list a message's fields for both.

class FieldWriter {
public:
    const QByteArray& bytes() const { return m_bytes; }

    template<typename Number>
    void number(const Number& value, qint64 /*min*/, qint64 /*max*/)
    {
        appendNumber(m_bytes, static_cast<qint64>(value));
    }

    void bytes(const QByteArray& value, qsizetype /*maxBytes*/)
    {
        appendNumber(m_bytes, value.size());
        m_bytes += value;
    }

    void handling(const Handling& value) { appendHandling(m_bytes, value); }
    void require(bool /*isSound*/) {}

private:
    QByteArray m_bytes;
};

class FieldReader {
public:
    explicit FieldReader(QByteArrayView bytes)
        : m_reader(bytes)
    {
    }

    bool hasReadAll() const { return m_reader.isSound() && m_reader.atEnd(); }

    template<typename Number>
    void number(Number& value, qint64 min, qint64 max)
    {
        value = static_cast<Number>(m_reader.number(min, max));
    }

    void bytes(QByteArray& value, qsizetype maxBytes)
    {
        value = m_reader.take(m_reader.number(0, maxBytes)).toByteArray();
    }

    void handling(Handling& value) { value = readHandling(m_reader); }

    void require(bool isSound)
    {
        if (!isSound)
            m_reader.fail();
    }

private:
    ByteReader m_reader;
};

template<typename Stream, typename Number>
void transferNumber(Stream& stream, Number& value, Range range = {0, std::numeric_limits<int>::max()})
{
    stream.number(value, range.min, range.max);
}

/// For an enumeration or a bool.
template<typename Stream, typename Choice>
void transferChoice(Stream& stream, Choice& value, Choice last)
{
    stream.number(value, 0, static_cast<qint64>(last));
}

template<typename Stream, typename Number>
void transfer64Bits(Stream& stream, Number& value)
{
    stream.number(value, std::numeric_limits<qint64>::min(), std::numeric_limits<qint64>::max());
}

template<typename Stream>
void transferTime(Stream& stream, Duration& value, Duration min, Duration max)
{
    qint64 count = value.count();
    stream.number(count, min.count(), max.count());
    value = Duration(count);
}

template<typename Stream>
void transferText(Stream& stream, QString& text, qsizetype maxCodePoints)
{
    constexpr qsizetype kMostBytesPerCodePoint = 4;
    QByteArray utf8 = text.toUtf8();
    stream.bytes(utf8, maxCodePoints * kMostBytesPerCodePoint);
    text = QString::fromUtf8(utf8);
    stream.require(text.toUcs4().size() <= maxCodePoints);
}

template<typename Stream, typename Value, typename TransferValue>
void transferOptional(Stream& stream, std::optional<Value>& value, TransferValue transferValue)
{
    bool isThere = value.has_value();
    transferChoice(stream, isThere, true);
    if (isThere)
        transferValue(value ? *value : value.emplace());
}

template<typename Stream, typename Item, typename TransferItem>
void transferList(Stream& stream, std::vector<Item>& items, Range count, TransferItem transferItem)
{
    std::size_t size = items.size();
    transferNumber(stream, size, count);
    items.resize(size);
    for (Item& item : items)
        transferItem(item);
}

template<typename Stream, typename... Kinds, typename TransferKind>
void transferVariant(Stream& stream, std::variant<Kinds...>& value, TransferKind transferKind)
{
    std::size_t index = value.index();
    transferChoice(stream, index, sizeof...(Kinds) - 1);
    std::size_t place = 0;
    ((place++ == index && value.index() != index ? void(value = Kinds{}) : void()), ...);
    std::visit(transferKind, value);
}

} // namespace stackwell
