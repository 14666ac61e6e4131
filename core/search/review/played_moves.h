#pragma once

#include "judgement.h"
#include "timeline.h"

namespace stackwell {

/// One piece of a recorded game.
struct PlayedMove {
    TimelinePosition before; ///< When its turn began, before any hold.
    TimelinePosition after;  ///< When it had locked.
    Lock lock;
    int number = 0; ///< Counted from 1.
    bool holds = false;
    Squares covered{};   ///< The empty cells that it put a roof over.
    int rowsRisen = 0;   ///< The garbage that came in before the next piece locked.
    int garbageRows = 0; ///< Under the stack that it left.
    bool startsOnEmptyBoard = false;
    Stack stackAfter{}; ///< Only in a game that suits the fast search.

    Decision decision() const { return {holds, {lock.piece, lock.spin, {}}}; }
    Clear clear() const { return {lock.rowCount(), lock.spin, lock.perfectClear, lock.garbageRows > 0}; }
};

/// Returns nothing if it was stopped.
std::optional<std::vector<PlayedMove>> playedMovesOf(const Timeline& timeline, const StopRequest& shouldStop = {});

/// What came of the first of those moves.
Hindsight hindsightOf(const Rulebook& rulebook, std::span<const PlayedMove> moves);

} // namespace stackwell
