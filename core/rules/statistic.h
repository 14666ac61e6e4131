#pragma once

#include "game_time.h"
#include "tally.h"

#include <cstdint>

namespace stackwell {

/// The figures of a game. Each is defined once, for the game in play, its results, its replay and the high scores.
enum class Statistic : std::uint8_t {
    Score,
    PlayTime,
    Lines,
    Level,
    ArcadeGrade,
    Pieces,
    PiecesPerSecond,
    PressesPerPiece,
    Holds,
    FinesseFaults,
    Stalls,
    Singles,
    Doubles,
    Triples,
    Quads,
    Spins,
    BackToBacks,
    BestCombo,
    PerfectClears,
    QuadRate,
    Burns,
    Drought,
    LongestDrought,
    TotalAttack,
    AttackPerMinute,
    AttackPerPiece,
    VsScore,
    Sent,
    Cancelled,
};

/// `time` is how long the game has lasted. PlayTime is in milliseconds, and QuadRate in percent.
double valueOf(Statistic statistic, const Tally& tally, Duration time);

/// The counts of two games together, as for the rounds of a match.
Tally sumOf(Tally a, const Tally& b);

} // namespace stackwell
