#pragma once

#include "bot.h"
#include "pace.h"

namespace stackwell {

/// How well the built-in bot chooses its moves.
struct Skill {
    std::size_t width = kWidestSearch;
    std::size_t previews = kMaxQueuePieces; ///< How many of the next pieces it looks at.
    /// The share of pieces that land one column off, or turned the wrong way.
    int misdropsPerMille = 0;
    /// The share for which it overlooks the hold and the next pieces, and just keeps the stack sound.
    int oversightsPerMille = 0;
    /// Whether it goes for spins and quads whatever may come back, until its stack is high.
    bool isReckless = false;
};

constexpr Range kBotLevels{1, 8};
/// Stands in the place of a level for the rival that follows the player's strength.
constexpr int kAdaptiveBotLevel = kBotLevels.max + 1;

const Skill& skillAt(int level);
/// Between two levels it gives a tempo between theirs.
Tempo tempoAt(float level);

/// As measured with no garbage coming in.
int usualAttackPerMinuteAt(float level);

/// Chooses the moves of one well, as a player of that skill would.
class Rival {
public:
    explicit Rival(Seed seed)
        : m_random(seed)
    {
    }

    /// A piece must be in play. It thinks for at most `time`.
    Decision choose(const Game& game, const Skill& skill, Duration time, const StopRequest& shouldStop = {});

private:
    Decision misdropped(const Position& position, const Decision& meant);

    Random m_random;
    KeptPlans m_plans;
};

// The adaptive rival stands on a ladder with this many rungs to a level. Rung 0 is the first level.
constexpr int kRungsPerLevel = 2;
constexpr Range kRungRange{0, (kBotLevels.max - kBotLevels.min) * kRungsPerLevel};

constexpr float levelOnRung(int rung)
{
    return static_cast<float>(kBotLevels.min) + static_cast<float>(rung) / kRungsPerLevel;
}

/// The height of the stack, with the garbage that waits.
int threatTo(const Game& game);
/// How many rungs it climbs after a round, or goes down if that is negative.
int rungsClimbed(const Game& player, const Game& rival);
/// What it multiplies its time for a piece by: more than 1 while the player's stack is the higher.
float slackFor(const Game& player, const Game& rival);

} // namespace stackwell
