#include "scoring.h"

#include <algorithm>

namespace stackwell {
namespace {

constexpr int kLinesPerLevel = 10;
constexpr int kDifficultRows = 4;

/// Returns the table's entry at `index`, or its last entry if `index` is beyond the end.
template<typename Table>
int entryFor(const Table& table, int index)
{
    return table[std::min(static_cast<std::size_t>(index), table.size() - 1)];
}

struct ClearValue {
    int points;
    int attack;
};

ClearValue modernClearValue(Spin spin, int rows)
{
    switch (spin) {
    case Spin::Mini:
        return {entryFor(std::array{100, 200, 400}, rows), entryFor(std::array{0, 0, 1}, rows)};
    case Spin::Full:
        return {entryFor(std::array{400, 800, 1200, 1600}, rows), entryFor(std::array{0, 2, 4, 6}, rows)};
    case Spin::None:
        break;
    }
    return {entryFor(std::array{0, 100, 300, 500, 800, 1200, 1600}, rows),
            entryFor(std::array{0, 0, 1, 2, 4, 5, 6}, rows)};
}

constexpr int kComboPoints = 50;
constexpr std::array kComboAttack{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
constexpr std::array kPerfectClearPoints{0, 800, 1200, 1800, 2000};
constexpr int kBackToBackPerfectClearPoints = 3200;
constexpr int kPerfectClearAttack = 10;

constexpr std::array kRetroClearPoints{0, 40, 100, 300, 1200};
constexpr Points kRetroMaxScore = 999'999;

constexpr int kArcadeSectionLevels = 100;
constexpr int kArcadePerfectClearFactor = 4;
constexpr std::array<Points, 18> kGradeScores{0,     400,   800,   1400,  2000,  3500,  5500,  8000,   12000,
                                              16000, 22000, 30000, 40000, 52000, 66000, 82000, 100000, 120000};

struct MasterCheck {
    int level;
    Points minScore;
    Time maxTime;
};

constexpr std::array<MasterCheck, 3> kMasterChecks{{
    {300, 12'000, 4min + 15s},
    {500, 40'000, 7min + 30s},
    {ArcadeScoring::kFinalLevel, 126'000, 13min + 30s},
}};

} // namespace

int attackOf(Spin spin, int rows, int combo, bool backToBack, bool perfectClear)
{
    if (rows == 0)
        return 0;
    return modernClearValue(spin, rows).attack + entryFor(kComboAttack, combo) + (backToBack ? 1 : 0)
        + (perfectClear ? kPerfectClearAttack : 0);
}

void ClassicScoring::score(Lock& lock, Tally& tally, int startLevel, Time /*now*/)
{
    const int rows = lock.rowCount();
    lock.points = rows + rows / kDifficultRows;
    tally.level = startLevel + (tally.lines + rows) / kLinesPerLevel;
}

void ModernScoring::score(Lock& lock, Tally& tally, int startLevel, Time /*now*/)
{
    const int rows = lock.rowCount();

    m_combo = rows > 0 ? m_combo + 1 : kNoCombo;
    lock.combo = m_combo;
    Points total = modernClearValue(lock.spin, rows).points;

    if (rows > 0) {
        const bool difficult = isDifficult(lock.spin, rows);
        lock.backToBack = difficult && m_lastClearWasDifficult;
        m_lastClearWasDifficult = difficult;
        if (lock.backToBack)
            total += total / 2;
        total += Points{kComboPoints} * m_combo;
    }
    if (lock.perfectClear) {
        const bool doubled = lock.backToBack && rows >= kDifficultRows;
        total += doubled ? kBackToBackPerfectClearPoints : entryFor(kPerfectClearPoints, rows);
    }

    lock.points = total * tally.level;
    lock.attack = attackOf(lock.spin, rows, m_combo, lock.backToBack, lock.perfectClear);
    tally.level = std::max(startLevel, 1 + (tally.lines + rows) / kLinesPerLevel);
}

void RetroScoring::score(Lock& lock, Tally& tally, int startLevel, Time /*now*/)
{
    const int lines = tally.lines + lock.rowCount();
    const int firstLevelUp = std::min(10 * startLevel + 10, std::max(100, 10 * startLevel - 50));
    if (lines >= firstLevelUp)
        tally.level = startLevel + 1 + (lines - firstLevelUp) / kLinesPerLevel;

    const Points earned =
        Points{entryFor(kRetroClearPoints, lock.rowCount())} * (tally.level + 1) + std::max(0, lock.softDropSteps - 1);
    lock.points = std::min(earned, kRetroMaxScore - tally.score);
}

int ArcadeScoring::levelAfterEntry(int level)
{
    const bool atStop = (level + 1) % kArcadeSectionLevels == 0 || level + 1 == kFinalLevel;
    return atStop ? level : level + 1;
}

void ArcadeScoring::score(Lock& lock, Tally& tally, int /*startLevel*/, Time now)
{
    const int rows = lock.rowCount();
    if (rows == 0) {
        m_multiplier = 1;
        return;
    }
    m_multiplier += 2 * rows - 2;
    const int quarterLevelRoundedUp = (tally.level + rows + 3) / 4;
    lock.points = Points{quarterLevelRoundedUp + lock.softDropSteps} * rows * m_multiplier
        * (lock.perfectClear ? kArcadePerfectClearFactor : 1);

    const Points total = tally.score + lock.points;
    const int level = std::min(tally.level + rows, kFinalLevel);
    for (const MasterCheck& check : kMasterChecks) {
        const bool reachedNow = tally.level < check.level && level >= check.level;
        if (reachedNow && total >= check.minScore && now <= check.maxTime)
            ++m_checksPassed;
    }
    tally.level = level;
    tally.grade = m_checksPassed == std::ssize(kMasterChecks)
        ? Grade::GrandMaster
        : static_cast<Grade>(std::ranges::upper_bound(kGradeScores, total) - kGradeScores.begin() - 1);
}

} // namespace stackwell
