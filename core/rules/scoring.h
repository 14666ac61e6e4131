#pragma once

#include "game_time.h"
#include "tally.h"

#include <variant>

namespace stackwell {

// Each scoring class fills in what a lock is worth and updates the level. `tally` does not include that lock yet.

class ClassicScoring {
public:
    static void score(Lock& lock, Tally& tally, int startLevel, Time now);
    bool operator==(const ClassicScoring&) const = default;
};

class ModernScoring {
public:
    constexpr explicit ModernScoring(AttackPreset preset = AttackPreset::Standard)
        : m_preset(preset)
    {
    }

    const Streaks& streaks() const { return m_streaks; }
    void score(Lock& lock, Tally& tally, int startLevel, Time now);
    bool operator==(const ModernScoring&) const = default;

private:
    AttackPreset m_preset;
    Streaks m_streaks;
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
