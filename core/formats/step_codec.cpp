#include "step_codec.h"

#include <limits>

namespace stackwell {

namespace {

/// A piece's origin need not be one of its squares, and so can lie outside the board.
constexpr Range kOriginRange{-kMaxShapeSideCells, kMaxBoardRows + kMaxShapeSideCells};

int readWithin(ByteReader& reader, Range range)
{
    return static_cast<int>(reader.number(range.min, range.max));
}

template<typename Value>
Value readUpTo(ByteReader& reader, Value last)
{
    return static_cast<Value>(reader.number(0, static_cast<qint64>(last)));
}

Point readOrigin(ByteReader& reader)
{
    return {readWithin(reader, kOriginRange), readWithin(reader, kOriginRange)};
}

} // namespace

void appendStep(QByteArray& bytes, const RecordedStep& step)
{
    const auto append = [&bytes](auto... values) { (appendNumber(bytes, static_cast<qint64>(values)), ...); };
    std::visit(
        Overloaded{
            [&](const DealPieces& pieces) {
                append(pieces.queue.size());
                for (const ShapeId shape : pieces.queue)
                    append(shape);
            },
            [&](EnterPiece entry) { append(entry.origin.x, entry.origin.y); },
            [&](MovePiece move) { append(move.cause, move.orientation, move.origin.x, move.origin.y, move.spin); },
            [](HoldPiece) {},
            [&](const LockPiece& lock) {
                append(lock.reward.has_value());
                if (const std::optional<LockReward>& reward = lock.reward)
                    append(reward->points, reward->attack, reward->sent, reward->level, reward->isBackToBack);
            },
            [&](AwaitGarbage waiting) { append(waiting.rows); },
            [&](RaiseGarbage row) { append(row.hole); },
            [&](EndGame ending) { append(ending.status); },
        },
        step);
}

RecordedStep readStep(ByteReader& reader, std::size_t kind)
{
    const std::array<RecordedStep, std::variant_size_v<RecordedStep>> blanks{
        DealPieces(), EnterPiece(), MovePiece(), HoldPiece(), LockPiece(), AwaitGarbage(), RaiseGarbage(), EndGame()};
    RecordedStep step = blanks[kind];
    // Braces fix the order in which the values between them are read.
    std::visit(Overloaded{
                   [&](DealPieces& pieces) {
                       pieces.queue.resize(readUpTo(reader, kMostRecordedQueuePieces));
                       for (ShapeId& shape : pieces.queue)
                           shape = readUpTo(reader, ShapeId{kMaxShapesInSet - 1});
                   },
                   [&](EnterPiece& entry) { entry.origin = readOrigin(reader); },
                   [&](MovePiece& move) {
                       move = {readUpTo(reader, Move::SoftDrop), readUpTo(reader, Orientation::Left),
                               readOrigin(reader), readUpTo(reader, Spin::Full)};
                   },
                   [](HoldPiece&) {},
                   [&](LockPiece& lock) {
                       if (readUpTo(reader, true))
                           lock.reward = {readUpTo(reader, std::numeric_limits<int>::max()),
                                          readWithin(reader, kRecordedRowsRange),
                                          readWithin(reader, kRecordedRowsRange),
                                          readWithin(reader, kRecordedLevelRange), readUpTo(reader, true)};
                   },
                   [&](AwaitGarbage& waiting) { waiting.rows = readWithin(reader, kRecordedRowsRange); },
                   [&](RaiseGarbage& row) { row.hole = readUpTo(reader, kBoardWidthRange.max - 1); },
                   [&](EndGame& ending) {
                       ending.status = static_cast<Status>(
                           reader.number(static_cast<int>(Status::Lost), static_cast<int>(Status::Stopped)));
                   },
               },
               step);
    return step;
}

} // namespace stackwell
