#pragma once

#include "game.h"
#include "kernels.h"

namespace stackwell {

struct SpotMove {
    Tetromino type;
    Spot spot;
};

using SpotMoves = std::vector<SpotMove>;

/// A position on the way to a goal.
struct GoalState {
    Stack stack{};
    Column garbageRows = 0;
    Deeds done{};
    Streaks streaks{};
    int waitingRows = 0;
    std::size_t drawn = 0; ///< How much of the queue is used up.
    std::optional<Tetromino> hold{};
    bool isHoldSpent = false;
    bool needsOutline = false;

    static GoalState of(const Board& board);
};

/// A goal, a position and the pieces to come, with the rules cut down to what a search needs. Garbage that rises on the
/// way is left out, because its gaps are not known.
struct GoalProblem {
    Goal goal;
    GoalState start{};
    std::vector<Tetromino> queue{}; ///< The piece in play comes first.
    bool mayHold = true;
    KickSet kicks = KickSet::Srs;
    AttackPreset attack = AttackPreset::Standard;

    /// The game must be a standard one, with a piece in play and an exercise goal. The queue goes on past the previews.
    static GoalProblem of(const Game& game);

    /// The shapes that can be placed next: that in play, and the one that hold brings.
    std::vector<Tetromino> choicesIn(const GoalState& state) const;
    /// Takes that shape from the queue or the hold. It must be one of the choices.
    void take(GoalState& state, Tetromino type) const;
    void listSpots(const GoalState& state, Tetromino type, SpotList& spots) const;
    /// Places a piece that has been taken, and gives the move its real spin. Returns false if that breaks a limit.
    bool place(GoalState& state, SpotMove& move) const;
    bool isMet(const GoalState& state) const;
};

} // namespace stackwell
