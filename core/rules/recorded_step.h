#pragma once

#include "events.h"

#include <optional>
#include <variant>
#include <vector>

// What moves a game that was played in another program. Its importer knows that program's physics, and these steps say
// only what came of them.

namespace stackwell {

constexpr std::size_t kMostRecordedQueuePieces = 32;
constexpr Range kRecordedRowsRange{0, 10'000};
constexpr Range kRecordedLevelRange{1, 10'000};

/// Replaces the pieces to come. They end with a whole bag, so that the game can be taken over.
struct DealPieces {
    std::vector<ShapeId> queue;

    bool operator==(const DealPieces&) const = default;
};

/// The next piece appears there.
struct EnterPiece {
    Point origin;

    bool operator==(const EnterPiece&) const = default;
};

struct MovePiece {
    Move cause = Move::Shift;
    Orientation orientation = Orientation::Spawn;
    Point origin;
    Spin spin = Spin::None;

    bool operator==(const MovePiece&) const = default;
};

/// The piece in play is held, and the one that was held comes next.
struct HoldPiece {
    bool operator==(const HoldPiece&) const = default;
};

/// What the other program gave for a lock, apart from the points for dropping.
struct LockReward {
    int points = 0;
    int attack = 0;
    int sent = 0;
    int level = 1; ///< Afterwards.
    bool isBackToBack = false;

    bool operator==(const LockReward&) const = default;
};

/// The piece falls as far as it can, and locks.
struct LockPiece {
    std::optional<LockReward> reward; ///< Without one, Stackwell's rules score the lock.

    bool operator==(const LockPiece&) const = default;
};

/// That much garbage is waiting now.
struct AwaitGarbage {
    int rows = 0;

    bool operator==(const AwaitGarbage&) const = default;
};

struct RaiseGarbage {
    int hole = 0;

    bool operator==(const RaiseGarbage&) const = default;
};

struct EndGame {
    Status status = Status::Lost;

    bool operator==(const EndGame&) const = default;
};

/// Files store the index, so new ones go at the end.
using RecordedStep =
    std::variant<DealPieces, EnterPiece, MovePiece, HoldPiece, LockPiece, AwaitGarbage, RaiseGarbage, EndGame>;

} // namespace stackwell
