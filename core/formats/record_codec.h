#pragma once

#include "byte_stream.h"
#include "recording.h"

namespace stackwell {

/// Times are stored as the distance from `previous`, so a key takes about four bytes.
void appendRecord(QByteArray& bytes, const Record& record, Time previous, PlayerIndex player = PlayerIndex::First);

/// Fails the reader on anything that appendRecord() could not have written.
Record readRecord(ByteReader& reader, Time previous, PlayerIndex player = PlayerIndex::First);
/// Whose record those bytes begin with.
PlayerIndex playerOf(QByteArrayView bytes);

void appendHandling(QByteArray& bytes, const Handling& handling);
Handling readHandling(ByteReader& reader);

} // namespace stackwell
