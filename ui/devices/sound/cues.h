#pragma once

#include "events.h"
#include "geometry.h"
#include "piece.h"
#include "tally.h"
#include "tone.h"

#include <cstdint>

namespace stackwell {

/// What the game has a sound for.
enum class Cue : std::uint8_t {
    Shift,
    Turn,
    SoftDrop,
    Hold,
    Lock,
    HardDrop,
    SpinTurn,
    Spin,
    Quad,
    PerfectClear,
    LevelUp,
    Danger,
    Sent,
    Cancelled,
    Attacked,
    Record,
    Count,
    Go,
    Lost,
    Won,
};

constexpr int kCueCount = static_cast<int>(Cue::Won) + 1;

Tones tonesOf(Cue cue);
/// Returns a rising run of notes, one more than the rows cleared. Each step of a combo makes the whole run higher.
Tones tonesOfClear(int rows, int combo);

} // namespace stackwell
