#pragma once

#include "byte_stream.h"
#include "recording.h"

#include <QByteArray>

namespace stackwell {

/// Times are stored as the distance from `previous`, so a key takes about four bytes.
void appendRecord(QByteArray& bytes, const Record& record, Time previous);
/// Fails the reader on anything that appendRecord() could not have written.
Record readRecord(ByteReader& reader, Time previous);

// Format 1 had at most two wells, and kept the well in each record's first byte. Its attacks name no sender.
WellIndex wellOfFormat1Block(QByteArrayView block);
Record readFormat1Record(ByteReader& reader, Time previous, WellIndex well);

void appendHandling(QByteArray& bytes, const Handling& handling);
Handling readHandling(ByteReader& reader);

} // namespace stackwell
