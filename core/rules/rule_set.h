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

/// Raised when a correction would make an old recording play differently; the old behaviour then stays selectable.
constexpr int kRulesVersion = 1;

enum class RuleSetId : std::uint8_t { Modern, Classic, Retro, Arcade };

inline constexpr std::array kRuleSetIds{RuleSetId::Modern, RuleSetId::Classic, RuleSetId::Retro, RuleSetId::Arcade};

/// What moves the piece: exact time and the player's handling, or an old machine's frames.
enum class MotionKind : std::uint8_t { Timed, RetroFrames, ArcadeFrames };

enum class TopOutRule : std::uint8_t {
    BlockOut,       ///< A new piece overlaps the stack.
    BlockOrLockOut, ///< That, or a piece locks wholly above the visible rows.
    OverlapAtLock,  ///< A piece may enter overlapping, and loses only if it locks so.
};

/// A bundle of parts and switches. The engine and the views ask it, and never ask which rule set it is.
struct RuleSet {
    std::string_view key; ///< In flags, files and table ids.
    RotationSystem rotation = nullptr;
    RandomizerKind randomizer = RandomizerKind::Bag;
    Scoring scoring;
    MotionKind motion = MotionKind::Timed;
    Duration (*fallInterval)(int level) = nullptr; ///< For timed motion.
    std::optional<Duration> lockDelay{};           ///< For timed motion; without one, a blocked fall sets the piece.
    TopOutRule topOut = TopOutRule::BlockOut;
    ActionSet actions;
    Range startLevels;
    int previews = 1;
    int hiddenRows = 0;
    bool keepsHiddenSquares = true;
    bool dropsOnEntry = false;
    bool offersKickSets = false;
    bool judgesFinesse = false;    ///< Not where a slide is so slow that tapping is the better play.
    bool standardGameOnly = false; ///< Tetrominoes on 10 x 20, at its own speeds and handling.
    int softDropPointsPerRow = 0;
    int hardDropPointsPerRow = 0;
    int ghostBelowLevel = std::numeric_limits<int>::max();
    int (*levelAfterEntry)(int level) = nullptr;
    std::optional<int> finalLevel{};
    std::optional<Grade> firstGrade{};

    /// They are not where every piece adds a level.
    bool levelUpsAreNews() const { return levelAfterEntry == nullptr; }
};

const RuleSet& ruleSet(RuleSetId id);

} // namespace stackwell
