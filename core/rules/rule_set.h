#pragma once

#include "action.h"
#include "game_time.h"
#include "randomizer.h"
#include "range.h"
#include "rotation.h"
#include "scoring.h"

#include <limits>
#include <string_view>

namespace stackwell {

/// Increase this when a correction would make an old recording play differently, and keep the old behaviour selectable.
/// The engine finds the version to play by in Setup::rulesVersion.
constexpr int kRulesVersion = 2;
/// From this version on, a queue that is set in Practice is followed by a fresh bag.
constexpr int kFreshBagRulesVersion = 2;

enum class RuleSetId : std::uint8_t { Modern, Classic, Retro, Arcade };

inline constexpr std::array kRuleSetIds{RuleSetId::Modern, RuleSetId::Classic, RuleSetId::Retro, RuleSetId::Arcade};

/// What moves the piece: exact time and the player's handling, or an old machine's frames.
enum class MotionKind : std::uint8_t { Timed, RetroFrames, ArcadeFrames };

enum class TopOutRule : std::uint8_t {
    BlockOut,       ///< A new piece overlaps the stack.
    BlockOrLockOut, ///< As BlockOut, or a piece locks wholly above the visible rows.
    OverlapAtLock,  ///< A piece may enter overlapping the stack; the game is lost only if it locks that way.
};

/// The parts and switches that make up one set of rules. The engine and the views read these fields instead of testing
/// which rule set it is.
struct RuleSet {
    std::string_view key; ///< The rule set's name in flags, files and table ids.
    RotationSystem rotation = nullptr;
    RandomizerKind randomizer = RandomizerKind::Bag;
    Scoring scoring;
    MotionKind motion = MotionKind::Timed;
    Duration (*fallInterval)(int level) = nullptr; ///< Used only by timed motion.
    /// Used only by timed motion. Without it, a blocked fall locks the piece.
    std::optional<Duration> lockDelay{};
    TopOutRule topOut = TopOutRule::BlockOut;
    ActionSet actions;
    Range startLevels;
    int previews = 1;
    int hiddenRows = 0;
    bool keepsHiddenSquares = true;
    bool dropsOnEntry = false;
    bool offersKickSets = false;
    bool judgesFinesse = false;    ///< False where auto-shift is so slow that tapping is the better play.
    bool standardGameOnly = false; ///< Allows only tetrominoes on 10 x 20, with the rule set's own speeds and handling.
    int softDropPointsPerRow = 0;
    int hardDropPointsPerRow = 0;
    int ghostBelowLevel = std::numeric_limits<int>::max();
    int (*levelAfterEntry)(int level) = nullptr;
    std::optional<int> finalLevel{};
    std::optional<Grade> firstGrade{};

    /// Whether a new level is announced. It is not under rules where every piece adds a level.
    bool levelUpsAreNews() const { return levelAfterEntry == nullptr; }
};

const RuleSet& ruleSet(RuleSetId id);

} // namespace stackwell
