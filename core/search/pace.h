#pragma once

#include "position.h"
#include "recording.h"

namespace stackwell {

struct Tempo {
    Duration timePerPiece{}; ///< On average.
    float unevenness = 0;    ///< The standard deviation of that time, as a share of it.
};

/// When a bot presses the keys of one move.
struct KeyTiming {
    Time first{};
    Duration between{};
};

/// Times the moves of one well as a person would: unevenly, and with a pause when garbage has just risen.
class Pace {
public:
    explicit Pace(Seed seed)
        : m_random(seed)
    {
    }

    /// For the piece in play.
    KeyTiming timingOf(const Game& game, const Decision& decision, Tempo tempo);

private:
    Random m_random;
    int m_garbageRows = 0;
};

/// Makes the move with that timing, in game time, and appends its keys to `records`.
void carryOutAtPace(Game& game, const Decision& decision, KeyTiming timing, std::vector<Record>& records);

} // namespace stackwell
