#pragma once

#include "game_time.h"
#include "tally.h"

#include <variant>

namespace stackwell {

/// Whether that clear carries on a back-to-back chain.
constexpr bool isDifficult(Spin spin, int rows)
{
    return rows >= 4 || (rows > 0 && spin != Spin::None);
}

/// The rows that a clear sends under Modern rules.
int attackOf(Spin spin, int rows, int combo, bool backToBack, bool perfectClear);

// Each scoring class fills in what a lock is worth and updates the level. `tally` does not include that lock yet.

class ClassicScoring {
public:
    static void score(Lock& lock, Tally& tally, int startLevel, Time now);
    bool operator==(const ClassicScoring&) const = default;
};

class ModernScoring {
public:
    bool isBackToBackReady() const { return m_lastClearWasDifficult; }
    void score(Lock& lock, Tally& tally, int startLevel, Time now);
    bool operator==(const ModernScoring&) const = default;

private:
    int m_combo = kNoCombo;
    bool m_lastClearWasDifficult = false;
};

class RetroScoring {
public:
    static void score(Lock& lock, Tally& tally, int startLevel, Time now);
    bool operator==(const RetroScoring&) const = default;
};

class ArcadeScoring {
public:
    static constexpr int kFinalLevel = 999;

    /// Each piece after the first adds a level, but only a line clear can pass the end of a 100-level section.
    static int levelAfterEntry(int level);

    void score(Lock& lock, Tally& tally, int startLevel, Time now);
    bool operator==(const ArcadeScoring&) const = default;

private:
    int m_multiplier = 1;
    int m_checksPassed = 0;
};

using Scoring = std::variant<ClassicScoring, ModernScoring, RetroScoring, ArcadeScoring>;

} // namespace stackwell
