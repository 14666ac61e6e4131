#pragma once

#include "solution.h"

namespace stackwell {

enum class PuzzleTheme : std::uint8_t { SpinDouble, SpinTriple, Quad, PerfectClear, Combo, Dig };
inline constexpr std::array kPuzzleThemes{PuzzleTheme::SpinDouble,   PuzzleTheme::SpinTriple, PuzzleTheme::Quad,
                                          PuzzleTheme::PerfectClear, PuzzleTheme::Combo,      PuzzleTheme::Dig};

/// The ratings that can be asked for.
constexpr Range kPuzzleRatings{600, 2300};

/// Those that a theme has puzzles for.
Range ratingsOf(PuzzleTheme theme);

struct Puzzle {
    PuzzleTheme theme{};
    int rating = 0;
    Exercise exercise;
    Solution solution;
};

struct PuzzleOrder {
    Seed seed{};
    std::optional<PuzzleTheme> theme{}; ///< Any, if there is none.
    std::optional<int> rating{};        ///< The puzzle's own is near it. Any, if there is none.
};

/// The same order gives the same puzzle on every machine. Its solution has been played under the real rules, and takes
/// at least two pieces.
Puzzle makePuzzle(const PuzzleOrder& order, const ShapeSet& tetrominoes);

} // namespace stackwell
