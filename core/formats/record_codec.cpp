#include "record_codec.h"

#include "step_codec.h"

#include <algorithm>
#include <limits>

namespace stackwell {
namespace {

// In format 1, the top two bits of a record's first byte are its well.
constexpr unsigned kFormat1WellShift = 6;
constexpr unsigned kFormat1KindMask = 0x3f;

// A record's first byte is one of these.
constexpr unsigned kFirstPressKind = 0;
constexpr unsigned kFirstReleaseKind = 16;
constexpr unsigned kHandlingKind = 32;
constexpr unsigned kResultKind = 33;
constexpr unsigned kAttackKind = 34;
constexpr unsigned kRivalOutKind = 35;
/// The kinds of Edit are numbered from here, in the order of that variant.
constexpr unsigned kFirstEditKind = 40;
/// Likewise those of RecordedStep.
constexpr unsigned kFirstStepKind = 64;

Duration readDuration(ByteReader& reader, Range milliseconds)
{
    return Duration(reader.number(0, Duration(std::chrono::milliseconds(milliseconds.max)).count()));
}

/// -1 stands for none.
std::optional<ShapeId> readShape(ByteReader& reader)
{
    const qint64 index = reader.number(-1, kMaxShapesInSet - 1);
    return index < 0 ? std::nullopt : std::optional(static_cast<ShapeId>(index));
}

void appendEdit(QByteArray& bytes, const Edit& edit)
{
    const auto appendShape = [&](std::optional<ShapeId> shape) {
        appendNumber(bytes, shape ? static_cast<int>(*shape) : -1);
    };
    if (const auto* paint = std::get_if<PaintCell>(&edit)) {
        for (const int value :
             {paint->point.x, paint->point.y, paint->continuesStroke ? 1 : 0, paint->cell.isGarbage() ? 1 : 0})
            appendNumber(bytes, value);
        appendShape(paint->cell.shape());
    } else if (const auto* pieces = std::get_if<SetPieces>(&edit)) {
        appendShape(pieces->hold);
        std::ranges::for_each(pieces->queue, appendShape);
        appendShape(std::nullopt);
    } else if (const auto* gravity = std::get_if<SetGravity>(&edit)) {
        appendNumber(bytes, gravity->isOn ? 1 : 0);
    }
}

Edit readEdit(ByteReader& reader, unsigned index)
{
    const std::array<Edit, std::variant_size_v<Edit>> blanks{BeginPractice(), PaintCell(), ClearBoard(), SetPieces(),
                                                             SetGravity()};
    Edit edit = blanks[index];
    const auto upTo = [&](int max) { return static_cast<int>(reader.number(0, max)); };
    if (auto* paint = std::get_if<PaintCell>(&edit)) {
        paint->point = {upTo(kBoardWidthRange.max - 1), upTo(kMaxBoardRows - 1)};
        paint->continuesStroke = upTo(1) == 1;
        paint->cell = upTo(1) == 1 ? Cell::garbage() : Cell();
        if (const std::optional<ShapeId> shape = readShape(reader))
            paint->cell = Cell(*shape);
    } else if (auto* pieces = std::get_if<SetPieces>(&edit)) {
        pieces->hold = readShape(reader);
        while (const std::optional<ShapeId> shape = readShape(reader))
            pieces->queue.push_back(*shape);
        if (pieces->queue.size() > 2 * kMaxQueuePieces)
            reader.fail();
    } else if (auto* gravity = std::get_if<SetGravity>(&edit)) {
        gravity->isOn = upTo(1) == 1;
    }
    return edit;
}

GameResult readResult(ByteReader& reader)
{
    const auto count = [&] { return static_cast<int>(reader.number(0, std::numeric_limits<int>::max())); };
    // The braces fix the order in which these are read.
    return {static_cast<Status>(reader.number(0, static_cast<int>(Status::Stopped))),
            reader.number(0, std::numeric_limits<Points>::max()), count(), count(), count()};
}

/// Reads what follows the first byte, except for an attack's sender.
Record readRecordOfKind(ByteReader& reader, Time previous, unsigned kind)
{
    Record record;
    record.time = previous + Duration(reader.number(0, (kLatestTime - previous).count()));
    if (kind - kFirstPressKind < kActions.size())
        record.what = KeyChange{kActions[kind - kFirstPressKind], KeyState::Pressed};
    else if (kind - kFirstReleaseKind < kActions.size())
        record.what = KeyChange{kActions[kind - kFirstReleaseKind], KeyState::Released};
    else if (kind == kHandlingKind)
        record.what = readHandling(reader);
    else if (kind == kResultKind)
        record.what = readResult(reader);
    else if (kind == kAttackKind)
        record.what = Attack{static_cast<int>(reader.number(kAttackRowsRange.min, kAttackRowsRange.max))};
    else if (kind == kRivalOutKind)
        record.what = RivalOut{};
    else if (kind - kFirstEditKind < std::variant_size_v<Edit>)
        record.what = readEdit(reader, kind - kFirstEditKind);
    else if (kind - kFirstStepKind < std::variant_size_v<RecordedStep>)
        record.what = readStep(reader, kind - kFirstStepKind);
    else
        reader.fail();
    return record;
}

} // namespace

void appendRecord(QByteArray& bytes, const Record& record, Time previous)
{
    const auto begin = [&](unsigned kind) {
        bytes.append(static_cast<char>(kind));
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
                   [&](Attack attack) {
                       begin(kAttackKind);
                       appendNumber(bytes, attack.rows);
                       appendNumber(bytes, static_cast<int>(attack.sender));
                   },
                   [&](RivalOut) { begin(kRivalOutKind); },
                   [&](const Edit& edit) {
                       begin(kFirstEditKind + static_cast<unsigned>(edit.index()));
                       appendEdit(bytes, edit);
                   },
                   [&](const RecordedStep& step) {
                       begin(kFirstStepKind + static_cast<unsigned>(step.index()));
                       appendStep(bytes, step);
                   },
                   [&](const GameResult& result) {
                       begin(kResultKind);
                       for (const qint64 value :
                            std::initializer_list<qint64>{static_cast<int>(result.status), result.score, result.lines,
                                                          result.level, result.pieces})
                           appendNumber(bytes, value);
                   },
               },
               record.what);
}

Record readRecord(ByteReader& reader, Time previous)
{
    Record record = readRecordOfKind(reader, previous, reader.byte());
    if (auto* attack = std::get_if<Attack>(&record.what))
        attack->sender = static_cast<WellIndex>(reader.number(0, kWellsInMatch.max - 1));
    return record;
}

WellIndex wellOfFormat1Block(QByteArrayView block)
{
    return ByteReader(block).byte() >> kFormat1WellShift == 1 ? WellIndex::Second : WellIndex::First;
}

Record readFormat1Record(ByteReader& reader, Time previous, WellIndex well)
{
    const unsigned head = reader.byte();
    Record record = readRecordOfKind(reader, previous, head & kFormat1KindMask);
    if (auto* attack = std::get_if<Attack>(&record.what))
        attack->sender = well == WellIndex::First ? WellIndex::Second : WellIndex::First;
    if (head >> kFormat1WellShift != indexOf(well))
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
