#pragma once

#include "tetrio_options.h"
#include "tetrio_random.h"

#include <deque>
#include <optional>
#include <vector>

namespace stackwell {

/// A rival's attack, as TETR.IO's server told of it: first when it set out, and again when it was confirmed.
struct TetrioAttack {
    bool isConfirmation = false;
    int id = 0;
    int rows = 0;
    int lastSeenOfOurs = 0; ///< The number of our latest attack that the rival knew of.
    std::optional<int> hole;
};

/// The garbage that waits for one well of TETR.IO.
class TetrioGarbage {
public:
    explicit TetrioGarbage(const TetrioOptions& options);

    int waitingRows() const { return m_packedRows + static_cast<int>(m_queuedHoles.size()); }

    void receive(const TetrioAttack& attack, int frame);

    /// Cancels what it can with an attack, and returns the rows that are left to send.
    int fight(int rows, int piecesPlaced);

    // In these, `clock` is the frame, or the next one once the frame's keys have been played.

    /// After a lock that cleared nothing. Returns the hole of each row that rises at once.
    std::vector<int> letIn(int frame, int clock);
    void delayAfterClear(int clock);
    /// The hole of the row that rises now, if garbage rises row by row.
    std::optional<int> takeDueRow(int clock);

private:
    struct Packet {
        int id;
        int rows;
        std::optional<int> hole;
        std::optional<int> readyFrame{};
    };
    struct Sent {
        int number;
        int rows;
    };

    int leftAfterCrossing(int rows, int lastSeenOfOurs);
    int nextHole();
    void endPacket();

    TetrioGarbageRules m_rules;
    int m_width;
    TetrioRandom m_random;
    std::deque<Packet> m_packets;
    int m_packedRows = 0;
    std::deque<int> m_queuedHoles;
    int m_nextRowFrame = 0;
    std::optional<int> m_hole;
    bool m_holeIsFresh = false;
    std::deque<Sent> m_sent; ///< Those that the rival may not have seen yet.
    int m_sentCount = 0;
    std::int64_t m_sentRows = 0;
};

} // namespace stackwell
