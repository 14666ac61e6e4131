#pragma once

#include "puzzles.h"

namespace stackwell {

/// A stretch of a game that meets a theme's goal. A puzzle is cut from its end.
struct SourceGame {
    Board board; ///< Before the first move.
    SpotMoves moves{};
};

/// The goal of a puzzle of that theme. `amount` counts the clears of a combo, or the rows of garbage.
Goal goalOf(PuzzleTheme theme, int amount);

/// Has the engine play a game toward that goal. Nothing if it did not get there.
std::optional<SourceGame> playSourceGame(PuzzleTheme theme, int length, const Setup& setup, Random& random);

void playMove(Board& board, SpotMove move, const Setup& setup);

} // namespace stackwell
