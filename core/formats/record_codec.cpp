#include "record_codec.h"

#include <limits>

namespace stackwell {
namespace {

// A record's first byte holds the player in its top two bits and one of these in the rest.
constexpr unsigned kPlayerShift = 6;
constexpr unsigned kKindMask = 0x3f;
constexpr unsigned kFirstPressKind = 0;
constexpr unsigned kFirstReleaseKind = 16;
constexpr unsigned kHandlingKind = 32;
constexpr unsigned kStandingKind = 33;

Duration readDuration(ByteReader& reader, Range milliseconds)
{
    return Duration(reader.number(0, Duration(std::chrono::milliseconds(milliseconds.max)).count()));
}

Standing readStanding(ByteReader& reader)
{
    const auto count = [&] { return static_cast<int>(reader.number(0, std::numeric_limits<int>::max())); };
    // The braces fix the order in which these are read.
    return {static_cast<Status>(reader.number(0, static_cast<int>(Status::Stopped))),
            reader.number(0, std::numeric_limits<Points>::max()), count(), count(), count()};
}

} // namespace

void appendRecord(QByteArray& bytes, const Record& record, Time previous)
{
    const auto begin = [&](unsigned kind) {
        bytes.append(static_cast<char>(static_cast<unsigned>(record.player) << kPlayerShift | kind));
        appendNumber(bytes, (record.time - previous).count());
    };
    std::visit(Overloaded{
                   [&](const KeyChange& key) {
                       const unsigned first = key.state == KeyState::Pressed ? kFirstPressKind : kFirstReleaseKind;
                       begin(first + static_cast<unsigned>(key.action));
                   },
                   [&](const Handling& handling) {
                       begin(kHandlingKind);
                       appendHandling(bytes, handling);
                   },
                   [&](const Standing& standing) {
                       begin(kStandingKind);
                       for (const qint64 value :
                            std::initializer_list<qint64>{static_cast<int>(standing.status), standing.score,
                                                          standing.lines, standing.level, standing.pieces})
                           appendNumber(bytes, value);
                   },
               },
               record.what);
}

Record readRecord(ByteReader& reader, Time previous)
{
    const unsigned head = reader.byte();
    const unsigned kind = head & kKindMask;
    Record record;
    record.player = static_cast<PlayerIndex>(head >> kPlayerShift);
    record.time = previous + Duration(reader.number(0, (kLatestTime - previous).count()));

    if (kind - kFirstPressKind < kActions.size())
        record.what = KeyChange{kActions[kind - kFirstPressKind], KeyState::Pressed};
    else if (kind - kFirstReleaseKind < kActions.size())
        record.what = KeyChange{kActions[kind - kFirstReleaseKind], KeyState::Released};
    else if (kind == kHandlingKind)
        record.what = readHandling(reader);
    else if (kind == kStandingKind)
        record.what = readStanding(reader);
    else
        reader.fail();
    if (record.player != PlayerIndex::First)
        reader.fail();
    return record;
}

void appendHandling(QByteArray& bytes, const Handling& handling)
{
    for (const Duration duration : {handling.das, handling.arr, handling.dcd, handling.dropGuard})
        appendNumber(bytes, duration.count());
    appendNumber(bytes, static_cast<int>(handling.softDropFactor));
    appendNumber(bytes, handling.initialRotation ? 1 : 0);
    appendNumber(bytes, handling.initialHold ? 1 : 0);
}

Handling readHandling(ByteReader& reader)
{
    Handling handling;
    handling.das = readDuration(reader, kDasRangeMs);
    handling.arr = readDuration(reader, kArrRangeMs);
    handling.dcd = readDuration(reader, kDcdRangeMs);
    handling.dropGuard = readDuration(reader, kDropGuardRangeMs);
    handling.softDropFactor = static_cast<SoftDropFactor>(reader.number(0, kSoftDropFactorRange.max));
    handling.initialRotation = reader.number(0, 1) == 1;
    handling.initialHold = reader.number(0, 1) == 1;
    return handling;
}

} // namespace stackwell
