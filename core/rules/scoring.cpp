#include "scoring.h"

#include <algorithm>

namespace stackwell {
namespace {

constexpr int kLinesPerLevel = 10;
constexpr int kDifficultRows = 4;

int modernClearPoints(Spin spin, int rows)
{
    switch (spin) {
    case Spin::Mini:
        return entryFor(std::array{100, 200, 400}, rows);
    case Spin::Full:
        return entryFor(std::array{400, 800, 1200, 1600}, rows);
    case Spin::None:
        break;
    }
    return entryFor(std::array{0, 100, 300, 500, 800, 1200, 1600}, rows);
}

constexpr int kComboPoints = 50;

constexpr std::array kPerfectClearPoints{0, 800, 1200, 1800, 2000};
constexpr int kBackToBackPerfectClearPoints = 3200;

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

void ClassicScoring::score(Lock& lock, Tally& tally, int startLevel, Time /*now*/)
{
    const int rows = lock.rowCount();
    lock.points = rows + rows / kDifficultRows;
    tally.level = startLevel + (tally.lines + rows) / kLinesPerLevel;
}

void ModernScoring::score(Lock& lock, Tally& tally, int startLevel, Time /*now*/)
{
    const int rows = lock.rowCount();

    const AttackOutcome attack =
        attackRules(m_preset).pay({rows, lock.spin, lock.perfectClear, lock.garbageRows > 0}, m_streaks);
    lock.combo = m_streaks.combo;
    lock.backToBack = attack.isBackToBack;
    lock.attack = attack.rows;

    Points total = modernClearPoints(lock.spin, rows);
    if (lock.backToBack)
        total += total / 2;
    if (rows > 0)
        total += Points{kComboPoints} * lock.combo;
    if (lock.perfectClear) {
        const bool doubled = lock.backToBack && rows >= kDifficultRows;
        total += doubled ? kBackToBackPerfectClearPoints : entryFor(kPerfectClearPoints, rows);
    }

    lock.points = total * tally.level;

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
