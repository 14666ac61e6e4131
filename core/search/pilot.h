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

    /// Returns the key to tap next, or nothing once the piece has locked.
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

/// Taps the key, and appends the press and release to `records`. Under rules that run in frames, the game advances
/// while the key is down and again after its release.
Events tapKey(Game& game, Action key, std::vector<Record>* records = nullptr);
/// Taps all the keys for a decision, without waiting between them.
Events carryOut(Game& game, const Decision& decision, std::vector<Record>* records = nullptr);

} // namespace stackwell
