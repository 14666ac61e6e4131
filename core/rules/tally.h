#pragma once

#include "board.h"
#include "game_time.h"
#include "piece.h"

#include <array>
#include <cstdint>
#include <optional>

namespace stackwell {

using Points = std::int64_t;

/// Arcade's ranks, from 0 (grade 9) through 8 (grade 1) and 9 (S1) to 17 (S9).
enum class Grade : std::uint8_t { Lowest = 0, FirstSenior = 9, GrandMaster = 18 };

constexpr int kNoCombo = -1;

/// Everything that resulted from locking one piece.
struct Lock {
    Piece piece;
    Time time{};
    int presses = 0; ///< Presses of shift and turn keys, as finesse counts them.
    bool isFinesseFault = false;
    int hardDropRows = 0;
    int softDropSteps = 0; ///< For Retro and Arcade, which score soft drop at the lock and count it in their own ways.
    RowSet rows;           ///< The cleared rows, numbered as they were before the clear.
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

    /// Counts a lock that has been scored.
    void add(const Lock& lock);

    bool operator==(const Tally&) const = default;
};

} // namespace stackwell
