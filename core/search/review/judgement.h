#pragma once

#include "bot.h"

namespace stackwell {

/// From the best to the worst.
enum class Verdict : std::uint8_t { Book, Best, Good, Inaccuracy, Mistake, Blunder };

/// What sets the engine's line apart from the one that was played. Files store its index, so new ones go at the end.
enum class Reason : std::uint8_t {
    TopsOut,
    MissedPerfectClear,
    MissedSpin,
    MissedQuad,
    MakesHole,
    CoversHole,
    BlocksWell,
    MissedClear,
    StacksHigh,

    FitsWorse,
    CoversGarbage,
    LetsGarbageIn,
    Burns,
    MakesDeepWell,
    Stall,
};

struct Finding {
    Reason reason = Reason::MakesHole;
    int rows = 0;            ///< That were missed, burnt or let in.
    int pieces = 0;          ///< Until what was missed, or the extra ones that digging takes.
    ShapeId shape{};         ///< The one that no longer fits.
    Duration time{};         ///< Of a stall.
    bool isInDanger = false; ///< Whether a clear was needed for the height, and not to open a hole.

    bool isMissedPayoff() const
    {
        return reason == Reason::MissedPerfectClear || reason == Reason::MissedSpin || reason == Reason::MissedQuad;
    }
};

/// What came of a move in the game itself.
struct Hindsight {
    bool overhangPaidOff = false; ///< It became a spin, a tuck or a donation.
    bool stackPaidOff = false;    ///< A perfect clear or a long combo followed.
    bool stayedWithoutHoles = false;
    bool survived = false;       ///< For as many pieces as a search looks ahead.
    std::vector<Clear> clears{}; ///< Of the next few pieces.
};

struct Judgement {
    Verdict verdict = Verdict::Best;
    float loss = 0; ///< What the move cost, of what a good player could see. A hole costs about four.
    std::optional<Finding> finding{};
    /// Whether the finding is a payoff that only a deep search sees, and so no mistake.
    bool isChance = false;
    std::vector<Decision> line{};       ///< The engine's move, and how it would go on.
    std::vector<Decision> playedLine{}; ///< The move that was played, and how the engine would go on from there.

    bool isMistake() const { return verdict >= Verdict::Mistake; }
    /// The move itself may have been fine.
    bool isStall() const { return finding && finding->reason == Reason::Stall; }
};

constexpr float kLossOfInaccuracy = 1.5F;
constexpr float kLossOfMistake = 3.0F;
constexpr float kLossOfBlunder = 9.0F;

/// Judges one move from what could be seen when it was made. `effort` multiplies the width of every search.
Judgement judgeMove(const Position& position, const Decision& played, Aim aim, const Hindsight& hindsight = {},
                    std::size_t effort = 1);

/// Whether the two put a piece in the same cells with the same spin.
bool isSameMove(const Rulebook& rulebook, const Placement& one, const Placement& other);

} // namespace stackwell
