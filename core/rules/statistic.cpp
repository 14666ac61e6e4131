#include "statistic.h"

#include <algorithm>
#include <chrono>
#include <functional>

namespace stackwell {

double valueOf(Statistic statistic, const Tally& tally, Duration time)
{
    const double seconds = std::chrono::duration<double>(time).count();
    const auto per = [](double amount, double unit) { return unit > 0 ? amount / unit : 0; };
    const int quadLines = kQuadRows * tally.clears[kQuadRows - 1];
    using enum Statistic;
    // clang-format off
    switch (statistic) {
    case Score: return static_cast<double>(tally.score);
    case PlayTime: return static_cast<double>(wholeMilliseconds(time));
    case Lines: return tally.lines;
    case Level: return tally.level;
    case ArcadeGrade: return static_cast<int>(tally.grade.value_or(Grade::Lowest));
    case Pieces: return tally.pieces;
    case PiecesPerSecond: return per(tally.pieces, seconds);
    case PressesPerPiece: return per(tally.presses, tally.pieces);
    case Holds: return tally.holds;
    case FinesseFaults: return tally.finesseFaults;
    case Stalls: return tally.stalls;
    case Singles: return tally.clears[0];
    case Doubles: return tally.clears[1];
    case Triples: return tally.clears[2];
    case Quads: return tally.clears[kQuadRows - 1];
    case Spins: return tally.spins;
    case BackToBacks: return tally.backToBacks;
    case BestCombo: return tally.longestCombo;
    case PerfectClears: return tally.perfectClears;
    case QuadRate: return 100 * per(quadLines, tally.lines);
    case Burns: return tally.lines - quadLines;
    case Drought: return tally.drought;
    case LongestDrought: return tally.longestDrought;
    case TotalAttack: return tally.attack;
    case AttackPerMinute: return 60 * per(tally.attack, seconds);
    case AttackPerPiece: return per(tally.attack, tally.pieces);
    case VsScore: return 100 * per(tally.attack + tally.garbageCleared, seconds);
    case Sent: return tally.sent;
    case Cancelled: return tally.attack - tally.sent;
    }
    // clang-format on
    return 0;
}

Tally sumOf(Tally a, const Tally& b)
{
    a.score += b.score;
    for (int Tally::*count :
         {&Tally::lines, &Tally::pieces, &Tally::attack, &Tally::spins, &Tally::perfectClears, &Tally::backToBacks,
          &Tally::finesseFaults, &Tally::presses, &Tally::holds, &Tally::sent, &Tally::garbageCleared, &Tally::stalls})
        a.*count += b.*count;
    std::ranges::transform(a.clears, b.clears, a.clears.begin(), std::plus());
    a.longestCombo = std::max(a.longestCombo, b.longestCombo);
    a.longestDrought = std::max(a.longestDrought, b.longestDrought);
    return a;
}

} // namespace stackwell
