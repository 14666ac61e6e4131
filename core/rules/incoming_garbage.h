#pragma once

#include "board.h"
#include "game_time.h"
#include "random.h"
#include "well_index.h"

#include <vector>

namespace stackwell {

/// Garbage that another well has sent.
struct Attack {
    int rows = 0;
    WellIndex sender{};

    bool operator==(const Attack&) const = default;
};

/// The last rival has gone out, so this well has won the round.
struct RivalOut {
    bool operator==(const RivalOut&) const = default;
};

constexpr Range kAttackRowsRange{1, 100};
constexpr int kMostRowsRisingPerLock = 8;

/// A row of garbage with its one hole.
Row garbageRow(int width, int hole);

/// The attacks that wait to rise, oldest first.
class IncomingGarbage {
public:
    IncomingGarbage(Seed seed, int messinessPercent);

    int rows() const;
    void receive(Attack attack, int boardWidth, Time now);
    /// Takes waiting rows away one for one, and gives what is left of the attack.
    int cancel(int attack);
    /// Raises the garbage that is ready, after a lock that cleared nothing. False if that pushed a square off the top.
    bool rise(Board& board, Time now);

    bool operator==(const IncomingGarbage&) const = default;

private:
    struct Batch {
        int rows;
        int hole;
        Time readyAt;

        bool operator==(const Batch&) const = default;
    };

    Random m_random;
    int m_messinessPercent;
    std::vector<Batch> m_batches;
};

} // namespace stackwell
