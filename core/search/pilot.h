#pragma once

#include "position.h"
#include "recording.h"

#include <optional>
#include <vector>

namespace stackwell {

/// Steers the piece to a decision's place, a key at a time, and finds a new way if gravity has moved it meanwhile.
class Pilot {
public:
    Pilot(const Game& game, const Decision& decision);

    /// What to tap next; nothing once the piece has locked.
    std::optional<Action> nextKey(const Game& game);

private:
    void findWay(const Game& game, const Piece& piece);

    bool m_holds;
    Squares m_cells;
    Spin m_spin;
    int m_piecesBefore;
    std::vector<Action> m_keys;
    std::optional<Piece> m_expected;
};

/// Taps the key, and adds that to the records. Under rules that run in frames, it takes one frame down and one up.
Events tapKey(Game& game, Action key, std::vector<Record>* records = nullptr);
/// All of it at once.
Events carryOut(Game& game, const Decision& decision, std::vector<Record>* records = nullptr);

} // namespace stackwell
