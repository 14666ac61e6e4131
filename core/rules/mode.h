#pragma once

#include "game_time.h"
#include "rule_set.h"

#include <span>
#include <string_view>

namespace stackwell {

enum class ModeId : std::uint8_t {
    Marathon,
    Endless,
    Zen,
    Sprint,
    Ultra,
    Dig,
    Classic,
    Retro,
    Arcade,
    Custom,
    Practice,
    Versus
};

inline constexpr std::array kModeIds{ModeId::Marathon, ModeId::Endless, ModeId::Zen,      ModeId::Sprint,
                                     ModeId::Ultra,    ModeId::Dig,     ModeId::Classic,  ModeId::Retro,
                                     ModeId::Arcade,   ModeId::Custom,  ModeId::Practice, ModeId::Versus};

enum class GoalKind : std::uint8_t { Lines, GarbageRows };
enum class Ranking : std::uint8_t { HighestScore, ShortestTime };
enum class Leveling : std::uint8_t { Rises, StaysAtStart, StaysAtFirst };

constexpr Range kGoalRange{1, 100'000};

/// A game mode: a rule set, plus the goal and the way the game starts.
struct Mode {
    std::string_view key; ///< The mode's name in flags, files and table ids.
    RuleSetId rules = RuleSetId::Modern;
    GoalKind goalKind = GoalKind::Lines;
    std::optional<int> goal{};
    std::span<const int> usualGoals{}; ///< Empty if the player cannot choose the goal.
    std::optional<Duration> timeLimit{};
    Leveling leveling = Leveling::Rises;
    Ranking ranking = Ranking::HighestScore;
    bool survivesTopOut = false;
    bool hasFreeParts = false; ///< The player picks the rule set, randomiser, hold, speed and goal.

    bool hasRival = false;
    bool isPractice = false; ///< The game accepts edits, starts without gravity, and is not counted in the scores.

    bool takesGoal() const { return (hasFreeParts && !isPractice) || !usualGoals.empty(); }
    bool racesTheClock() const { return timeLimit || ranking == Ranking::ShortestTime; }
};

const Mode& mode(ModeId id);

} // namespace stackwell
