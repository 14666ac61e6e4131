#pragma once

#include "board.h"
#include "drill_garbage.h"
#include "goal.h"
#include "mode.h"
#include "random.h"
#include "rule_set.h"
#include "versus_rules.h"

#include <optional>
#include <vector>

namespace stackwell {

constexpr Range kFallIntervalRangeMs{1, 60'000};
constexpr std::size_t kMaxQueuePieces = 100'000;

/// Everything that fixes a game before its first key. The engine trusts it: parseSetup() checks what comes from
/// outside.
struct Setup {
    ModeId mode = ModeId::Marathon;
    RuleSetId rules = RuleSetId::Modern;
    ShapeSet shapes;
    BoardSize size; ///< The visible part.
    int level = 1;
    std::optional<int> goal;
    RandomizerKind randomizer = RandomizerKind::Bag;
    KickSet kicks = KickSet::Srs;
    bool hold = true;
    std::optional<Duration> fallInterval; ///< In place of the speed curve.
    Seed seed{};
    bool seedIsChosen = false;
    std::vector<ShapeId> queue; ///< Dealt before the randomiser's pieces.
    std::vector<Row> board;     ///< From the floor up.
    std::optional<ShapeId> held;
    VersusRules versus;
    DrillGarbage drillGarbage;
    /// It ends the game either way. Games with such a goal are never stored, so recordings leave it out.
    std::optional<Goal> exerciseGoal;
    /// The game was played in another program, and only RecordedSteps move it. Keys are just counted.
    bool hasRecordedSteps = false;
    /// A recording keeps the version that it was played under, so that a corrected rule never changes an old game.
    int rulesVersion = kRulesVersion;

    /// Practice, Versus, imported games, and those with chosen pieces, board or Versus rules enter no high-score table.
    bool isRanked() const
    {
        return !stackwell::mode(mode).isPractice && !stackwell::mode(mode).hasRival && !seedIsChosen && queue.empty()
            && board.empty() && versus == VersusRules() && !hasRecordedSteps && !held && drillGarbage == DrillGarbage()
            && !exerciseGoal;
    }
    bool showsWaitingGarbage() const { return stackwell::mode(mode).hasRival || drillGarbage.waits(); }
    Range startLevels() const;

    bool operator==(const Setup&) const = default;
};

/// The mode as it is played when nothing is chosen; `rules` is for the modes that leave that open.
Setup defaultSetup(ModeId modeId, ShapeSet shapes, std::optional<RuleSetId> rules = std::nullopt);

} // namespace stackwell
