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

/// The whole outcome of one piece.
struct Lock {
    Piece piece;
    Time time{};
    int presses = 0; ///< Of shifts and turns, as finesse counts them.
    bool isFinesseFault = false;
    int hardDropRows = 0;
    int softDropSteps = 0; ///< For the rules that pay for soft drop at the lock, in their own way of counting.
    RowSet rows;           ///< The rows cleared, where they stood.
    Spin spin = Spin::None;
    bool perfectClear = false;
    int combo = kNoCombo;
    bool backToBack = false; ///< Whether this lock earned the bonus.
    Points points = 0;
    int attack = 0;
    int sent = 0; ///< What is left of the attack after it has cancelled waiting garbage.

    int rowCount() const { return static_cast<int>(rows.count()); }
    bool operator==(const Lock&) const = default;
};

/// The figures of a game so far.
struct Tally {
    Points score = 0;
    int lines = 0;
    int level = 0;
    int pieces = 0;
    int attack = 0;
    std::optional<Grade> grade{};

    std::array<int, kMaxShapeSideCells> clears{}; ///< Singles first.
    int spins = 0;                                ///< Those that cleared rows.
    int perfectClears = 0;
    int backToBacks = 0;
    int longestCombo = 0;
    int finesseFaults = 0;

    /// Counts a lock that has been scored.
    void add(const Lock& lock);

    bool operator==(const Tally&) const = default;
};

} // namespace stackwell
