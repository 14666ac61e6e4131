#pragma once

#include "attack_rules.h"
#include "game_time.h"
#include "range.h"
#include "well_index.h"

#include <optional>
#include <vector>

namespace stackwell {

constexpr Range kMessinessRangePercent{0, 100};
constexpr Range kSpeedUpRangeSeconds{1, 3600};
constexpr Range kHandicapRangePercent{10, 400};
constexpr int kNoHandicapPercent = 100;

/// Scales one well's attacks, and carries the parts of a row over to its next one.
class Handicap {
public:
    explicit Handicap(int percent = kNoHandicapPercent)
        : m_percent(percent)
    {
    }

    /// Returns the rows that arrive.
    int apply(int rows)
    {
        const int hundredths = m_hundredthsOwed + rows * m_percent;
        m_hundredthsOwed = hundredths % kNoHandicapPercent;
        return hundredths / kNoHandicapPercent;
    }

    bool operator==(const Handicap&) const = default;

private:
    int m_percent;
    int m_hundredthsOwed = 0;
};

/// What can be chosen about attack and garbage. Practice takes them too, to train under the same rules.
struct VersusRules {
    AttackPreset attack = AttackPreset::Standard;
    int messinessPercent = 0;                ///< The chance that the hole moves from one row of an attack to the next.
    std::optional<Duration> speedUpPeriod{}; ///< Each time that this passes, pieces fall as fast as a level higher.
    std::vector<int> handicapsPercent{};     ///< How much of each well's attack arrives. Empty if all of it does.

    Handicap handicapOf(WellIndex well) const
    {
        return Handicap(indexOf(well) < handicapsPercent.size() ? handicapsPercent[indexOf(well)] : kNoHandicapPercent);
    }

    bool operator==(const VersusRules&) const = default;
};

} // namespace stackwell
