#include "rule_set.h"

#include "speed.h"

namespace stackwell {

const RuleSet& ruleSet(RuleSetId id)
{
    using enum Action;
    static constexpr std::array<RuleSet, kRuleSetIds.size()> kRuleSets{{
        {
            .key = "modern",
            .rotation = modernForm,
            .randomizer = RandomizerKind::Bag,
            .scoring = ModernScoring(),
            .fallInterval = modernFallInterval,
            .lockDelay = 500ms,
            .topOut = TopOutRule::BlockOrLockOut,
            .actions = {Left, Right, SoftDrop, HardDrop, Clockwise, CounterClockwise, HalfTurn, Hold},
            .startLevels = {1, 20},
            .previews = 5,
            .hiddenRows = kMaxHiddenRows,
            .dropsOnEntry = true,
            .offersKickSets = true,
            .judgesFinesse = true,
            .softDropPointsPerRow = 1,
            .hardDropPointsPerRow = 2,
        },
        {
            .key = "classic",
            .rotation = classicForm,
            .randomizer = RandomizerKind::Uniform,
            .scoring = ClassicScoring{},
            .fallInterval = classicFallInterval,
            .actions = {Left, Right, SoftDrop, HardDrop, Clockwise, CounterClockwise},
            .startLevels = {1, 20},
            .judgesFinesse = true,
        },
        {
            .key = "retro",
            .rotation = retroForm,
            .randomizer = RandomizerKind::Retro,
            .scoring = RetroScoring{},
            .motion = MotionKind::RetroFrames,
            .topOut = TopOutRule::OverlapAtLock,
            .actions = {Left, Right, SoftDrop, Clockwise, CounterClockwise},
            .startLevels = {0, 19},
            .hiddenRows = 2,
            .keepsHiddenSquares = false,
            .standardGameOnly = true,
            .ghostBelowLevel = 0,
        },
        {
            .key = "arcade",
            .rotation = arcadeForm,
            .randomizer = RandomizerKind::History,
            .scoring = ArcadeScoring{},
            .motion = MotionKind::ArcadeFrames,
            .actions = {Left, Right, SoftDrop, Clockwise, CounterClockwise},
            .startLevels = {0, ArcadeScoring::kFinalLevel - 1},
            .hiddenRows = 1,
            .standardGameOnly = true,
            .ghostBelowLevel = 100,
            .levelAfterEntry = ArcadeScoring::levelAfterEntry,
            .finalLevel = ArcadeScoring::kFinalLevel,
            .firstGrade = Grade::Lowest,
        },
    }};
    return kRuleSets[static_cast<std::size_t>(id)];
}

} // namespace stackwell
