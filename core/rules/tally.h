#pragma once

#include "attack_rules.h"
#include "board.h"
#include "game_time.h"
#include "piece.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace stackwell {

using Points = std::int64_t;

/// Arcade's ranks, from 0 (grade 9) through 8 (grade 1) and 9 (S1) to 17 (S9).
enum class Grade : std::uint8_t { Lowest = 0, FirstSenior = 9, GrandMaster = 18 };

constexpr int kLinesPerSplit = 10;
constexpr int kLevelsPerSection = 100;

/// Everything that resulted from locking one piece.
struct Lock {
    Piece piece;
    Time time{};
    int presses = 0; ///< Presses of shift and turn keys, as finesse counts them.
    bool isFinesseFault = false;
    int hardDropRows = 0;
    int softDropSteps = 0; ///< For Retro and Arcade, which score soft drop at the lock and count it in their own ways.
    RowSet rows;           ///< The cleared rows, numbered as they were before the clear.
    int garbageRows = 0;   ///< How many of those held garbage.
    int stackHeight = 0;   ///< Afterwards.
    bool isLongPiece = false; ///< Whether its shape can clear four rows at once.
    Spin spin = Spin::None;
    bool perfectClear = false;
    int combo = kNoCombo;
    bool backToBack = false; ///< Whether this lock earned the back-to-back bonus.
    Points points = 0;
    int attack = 0;
    int sent = 0; ///< What is left of the attack after it has cancelled waiting garbage.

    int rowCount() const { return static_cast<int>(rows.count()); }
    bool operator==(const Lock&) const = default;
};

/// The score and statistics of a game so far.
struct Tally {
    Points score = 0;
    int lines = 0;
    int level = 0;
    int pieces = 0;
    int attack = 0;
    std::optional<Grade> grade{};

    std::array<int, kMaxShapeSideCells> clears{}; ///< How many clears there were of each size, singles first.
    int spins = 0;                                ///< Counts only spins that cleared rows.
    int perfectClears = 0;
    int backToBacks = 0;
    int longestCombo = 0;
    int finesseFaults = 0;
    int presses = 0; ///< Of all the game's keys, drops and hold included.
    int holds = 0;
    int sent = 0;
    int garbageCleared = 0;
    int backToBackChain = 0; ///< The back-to-backs since the last easy clear.
    int drought = 0;         ///< The pieces since the last long one.
    int longestDrought = 0;
    int stalls = 0; ///< Pieces that took more than twice as long as those before them did on average.
    Time lastLockAt{};
    std::vector<Time>
        splits{}; ///< When each tenth line of a race was cleared, or each hundredth level of Arcade reached.

    /// Counts a lock that has been scored.
    void add(const Lock& lock);

    bool operator==(const Tally&) const = default;
};

} // namespace stackwell
