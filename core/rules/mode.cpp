#include "mode.h"

namespace stackwell {

const Mode& mode(ModeId id)
{
    static constexpr std::array kSprintLines{20, 40, 100};
    static constexpr std::array kDigRows{10, 18, 100};
    static constexpr std::array<Mode, kModeIds.size()> kModes{{
        {.key = "marathon", .goal = 150},
        {.key = "endless"},
        {.key = "zen", .leveling = Leveling::StaysAtStart, .survivesTopOut = true},
        {
            .key = "sprint",
            .goal = 40,
            .usualGoals = kSprintLines,
            .leveling = Leveling::StaysAtFirst,
            .ranking = Ranking::ShortestTime,
        },
        {.key = "ultra", .timeLimit = 120s, .leveling = Leveling::StaysAtFirst},
        {
            .key = "dig",
            .goalKind = GoalKind::GarbageRows,
            .goal = 10,
            .usualGoals = kDigRows,
            .leveling = Leveling::StaysAtFirst,
            .ranking = Ranking::ShortestTime,
        },
        {.key = "classic", .rules = RuleSetId::Classic},
        {.key = "retro", .rules = RuleSetId::Retro},
        {.key = "arcade", .rules = RuleSetId::Arcade},
        {.key = "custom", .hasFreeParts = true},
        {
            .key = "practice",
            .leveling = Leveling::StaysAtStart,
            .survivesTopOut = true,
            .hasFreeParts = true,
            .isPractice = true,
        },
        {.key = "versus", .leveling = Leveling::StaysAtFirst, .hasRival = true},
    }};
    return kModes[static_cast<std::size_t>(id)];
}

} // namespace stackwell
