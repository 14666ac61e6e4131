#include "figure_table.h"

#include "names.h"
#include "numbers.h"
#include "state_json.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>

namespace stackwell {

namespace {

struct FigureRow {
    Statistic statistic;
    const char* label;
    const char* help = "";
    int decimals = 0;
};

} // namespace

/// In the order of Statistic.
struct FigureRows {
    Q_DECLARE_TR_FUNCTIONS(FigureRows)

public:
    static const FigureRow& of(Statistic statistic)
    {
        using enum Statistic;
        static constexpr std::array kRows = std::to_array<FigureRow>({
            {Score, QT_TR_NOOP("Score")},
            {PlayTime, QT_TR_NOOP("Time")},
            {Lines, QT_TR_NOOP("Lines")},
            {Level, QT_TR_NOOP("Level")},
            {ArcadeGrade, QT_TR_NOOP("Grade")},
            {Pieces, QT_TR_NOOP("Pieces")},
            {PiecesPerSecond, QT_TR_NOOP("Pieces/s"), QT_TR_NOOP("Pieces placed each second."), 2},
            {PressesPerPiece, QT_TR_NOOP("Keys/piece"), QT_TR_NOOP("Key presses for each piece, with drops and holds."),
             2},
            {Holds, QT_TR_NOOP("Holds"), QT_TR_NOOP("How often a piece was set aside.")},
            {FinesseFaults, QT_TR_NOOP("Finesse faults"),
             QT_TR_NOOP("Pieces placed with more key presses than they needed.")},
            {Stalls, QT_TR_NOOP("Stalls"), QT_TR_NOOP("Pieces that took more than twice your average time.")},
            {Singles, QT_TR_NOOP("Singles"), QT_TR_NOOP("Clears of one row.")},
            {Doubles, QT_TR_NOOP("Doubles"), QT_TR_NOOP("Clears of two rows at once.")},
            {Triples, QT_TR_NOOP("Triples"), QT_TR_NOOP("Clears of three rows at once.")},
            {Quads, QT_TR_NOOP("Quads"), QT_TR_NOOP("Clears of four rows at once.")},
            {Spins, QT_TR_NOOP("T-spins"), QT_TR_NOOP("Clears made by turning a T into a tight gap.")},
            {BackToBacks, QT_TR_NOOP("Back-to-backs"),
             QT_TR_NOOP("Quads and T-spins that followed another, with no easier clear between.")},
            {BestCombo, QT_TR_NOOP("Best combo"),
             QT_TR_NOOP("The longest run of pieces that each cleared a row, not counting the first.")},
            {PerfectClears, QT_TR_NOOP("Perfect clears"), QT_TR_NOOP("Clears that left the well empty.")},
            {QuadRate, QT_TR_NOOP("Quad rate"), QT_TR_NOOP("The share of lines that were cleared four at a time.")},
            {Burns, QT_TR_NOOP("Burns"), QT_TR_NOOP("Lines that were not cleared four at a time.")},
            {Drought, QT_TR_NOOP("Drought"), QT_TR_NOOP("Pieces placed since the last long one.")},
            {LongestDrought, QT_TR_NOOP("Worst drought"), QT_TR_NOOP("The most pieces in a row without a long one.")},
            {TotalAttack, QT_TR_NOOP("Attack"),
             QT_TR_NOOP("Rows of garbage earned by clears, whether sent or used to cancel.")},
            {AttackPerMinute, QT_TR_NOOP("Attack/min"), QT_TR_NOOP("Rows of attack each minute."), 1},
            {AttackPerPiece, QT_TR_NOOP("Attack/piece"), QT_TR_NOOP("Rows of attack for each piece."), 2},
            {VsScore, QT_TR_NOOP("VS score"), QT_TR_NOOP("Attack plus garbage rows cleared, for each 100 seconds."), 1},
            {Sent, QT_TR_NOOP("Sent"),
             QT_TR_NOOP("Rows of attack that were left after cancelling, before any handicap.")},
            {Cancelled, QT_TR_NOOP("Cancelled"), QT_TR_NOOP("Rows of waiting garbage that were stopped by attacking.")},
        });
        static_assert(kRows.back().statistic == Cancelled && kRows.size() == static_cast<std::size_t>(Cancelled) + 1);
        return kRows.at(static_cast<std::size_t>(statistic));
    }
};

QString FigureTable::labelOf(Statistic statistic)
{
    return FigureRows::tr(FigureRows::of(statistic).label);
}

QString FigureTable::helpOf(Statistic statistic)
{
    return FigureRows::tr(FigureRows::of(statistic).help);
}

QString FigureTable::format(Statistic statistic, double value)
{
    if (statistic == Statistic::PlayTime)
        return formatTime(std::chrono::milliseconds(std::llround(value)));
    if (statistic == Statistic::ArcadeGrade)
        return gradeName(std::min(static_cast<Grade>(value), Grade::GrandMaster));
    const QString number = QLocale().toString(value, 'f', FigureRows::of(statistic).decimals);
    return statistic == Statistic::QuadRate ? tr("%1%").arg(number) : number;
}

bool FigureTable::isBetterWhenLower(Statistic statistic)
{
    using enum Statistic;
    return std::ranges::count(std::array{PressesPerPiece, FinesseFaults, Stalls, Burns, LongestDrought}, statistic) > 0;
}

} // namespace stackwell
