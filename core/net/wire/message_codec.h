#pragma once

#include "room_messages.h"

#include <QByteArrayView>

namespace stackwell {

constexpr qsizetype kLengthPrefixBytes = 4;

/// With its length in front.
QByteArray encodeMessage(Message message);
/// Takes the bytes after the length. Gives nothing unless they are one whole message with every value in its range.
std::optional<Message> decodeMessage(QByteArrayView bytes);

} // namespace stackwell
