#pragma once

#include "game_time.h"
#include "range.h"

namespace stackwell {

constexpr Range kDasRangeMs{0, 2000};
constexpr Range kArrRangeMs{0, 1000};
constexpr Range kDcdRangeMs{0, 1000};
constexpr Range kDropGuardRangeMs{0, 500};
constexpr Range kSoftDropFactorRange{1, 1000};

/// Soft drop's speed as a multiple of gravity.
enum class SoftDropFactor : int { Instant = 0 };

/// How held keys behave. It belongs to the player, not to the rules, and may change during a game.
struct Handling {
    Duration das = 167ms; ///< From a press of left or right to its first repeat.
    Duration arr = 33ms;  ///< Between repeats; 0 goes straight to the wall.
    Duration dcd = 0ms;   ///< Once left or right is repeating, the repeat pauses this long for each new piece.
    SoftDropFactor softDropFactor{20};
    Duration dropGuard = 50ms; ///< Hard drop is ignored for this long after a piece locked by itself.
    bool initialRotation = true;
    bool initialHold = true;

    bool operator==(const Handling&) const = default;
};

} // namespace stackwell
