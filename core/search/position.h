#pragma once

#include "game.h"
#include "placements.h"

#include <optional>
#include <vector>

namespace stackwell {

/// A longer combo or chain counts as this long.
constexpr int kLongestStreakSearched = 99;

/// What to do with the piece in play.
struct Decision {
    bool holds = false; ///< Whether to hold first. The placement is then that of the piece that comes instead.
    Placement placement;
};

/// How many rows from the floor up hold garbage.
int garbageRowsOf(const Board& board);

/// What a player sees of a game, and so all that the bot may know.
struct Position {
    Rulebook rulebook;
    Board board;
    TurnResult piece;
    std::optional<ShapeId> hold{};
    bool canHold = true;
    std::vector<ShapeId> next{};
    Streaks streaks{};
    int incomingRows = 0;
    /// What a player who counts knows to be left in the bag after `next`, in no telling order. Empty if any shape can
    /// come.
    std::vector<ShapeId> bag{};
    std::optional<int> rowsToGoal{}; ///< In a race: the lines, or the rows of garbage, that are left.
    Gravity gravity{};               ///< None, unless the moves are to be within a person's reach.
    HalfTurns halfTurns = HalfTurns::Allowed;

    /// Returns nothing while no piece is in play.
    static std::optional<Position> of(const Game& game, std::size_t previews = kMaxQueuePieces);

    /// Whether it has tetrominoes on a board of the usual size, so that the fast search can handle it.
    bool suitsFastSearch() const;
    /// Whether it also has Modern rules.
    bool isStandard() const;
    std::vector<Decision> decisions() const;
    /// Those that hold first, or those that do not.
    std::vector<Decision> decisions(bool holds) const;
    /// Returns the decision that puts that shape in those cells with that spin, if there is one.
    std::optional<Decision> decisionFor(ShapeId shape, const Squares& cells, Spin spin) const;
    /// Returns the board with the piece placed and the full rows removed.
    Board boardAfter(const Piece& placed, int* rowsCleared = nullptr) const;
    /// What that lock would clear.
    Clear clearBy(const Placement& placement) const;
    /// Returns the position for the next piece, ignoring garbage. Returns nothing if that piece is unknown or cannot
    /// appear.
    std::optional<Position> after(const Decision& decision) const;
};

} // namespace stackwell
