#pragma once

#include "attack_rules.h"
#include "game_time.h"
#include "range.h"

#include <optional>
#include <vector>

namespace stackwell {

constexpr Range kMessinessRangePercent{0, 100};
constexpr Range kSpeedUpRangeSeconds{1, 3600};
constexpr Range kHandicapRangePercent{10, 400};
constexpr int kNoHandicapPercent = 100;

/// What can be chosen about attack and garbage. Practice takes them too, to train under the same rules.
struct VersusRules {
    AttackPreset attack = AttackPreset::Standard;
    int messinessPercent = 0;                ///< The chance that the hole moves from one row of an attack to the next.
    std::optional<Duration> speedUpPeriod{}; ///< Each time that this passes, pieces fall as fast as a level higher.
    std::vector<int> handicapsPercent{};     ///< How much of each well's attack arrives. Empty if all of it does.

    bool operator==(const VersusRules&) const = default;
};

} // namespace stackwell
