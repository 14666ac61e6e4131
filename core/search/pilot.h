#pragma once

#include "position.h"
#include "recording.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace stackwell {

/// A bot slides a piece to the wall or the floor almost at once, and needs no guard against an accidental drop.
constexpr Handling kBotHandling{.das = 15ms, .arr = 0ms, .softDropFactor = SoftDropFactor{500}, .dropGuard = 0ms};

struct KeyStroke {
    Action key = Action::HardDrop;
    Duration heldFor{};

    /// From its press to that of the next key. A run of taps down stands for one long press, and so is quick.
    Duration timeWith(Duration betweenKeys) const
    {
        return std::max(heldFor, key == Action::SoftDrop ? betweenKeys / 8 : betweenKeys);
    }
};

/// Steers the piece to a decision's place, a key at a time, and finds a new way if gravity has moved it meanwhile.
class Pilot {
public:
    Pilot(const Game& game, const Decision& decision);

    /// Returns the key to tap next, or nothing once the piece has locked.
    std::optional<Action> nextKey(const Game& game);
    /// The same, but with the fewest presses if the game has a bot's handling and slow gravity.
    std::optional<KeyStroke> nextStroke(const Game& game);

    /// What nextStroke() would give before the hard drop, if no time passed between the keys.
    static std::vector<KeyStroke> strokesFor(const Game& game, const Decision& decision);

private:
    void findWay(const Game& game, const Piece& piece);
    std::vector<KeyStroke> findRoute(Game game) const;

    bool m_holds;
    Piece m_target;
    Squares m_cells;
    Spin m_spin;
    int m_piecesBefore;
    std::vector<Action> m_keys;
    std::optional<Piece> m_expected;
    std::optional<std::vector<KeyStroke>> m_route; ///< What is left of it. Nothing until it has been looked for.
};

/// Taps the key, and appends the press and release to `records`. Under rules that run in frames, the game advances
/// while the key is down and again after its release.
Events tapKey(Game& game, Action key, std::vector<Record>* records = nullptr, Duration heldFor = {});
/// Taps all the keys for a decision, without waiting between them.
Events carryOut(Game& game, const Decision& decision, std::vector<Record>* records = nullptr);

} // namespace stackwell
