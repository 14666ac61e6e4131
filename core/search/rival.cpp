#include "rival.h"

#include <algorithm>
#include <cmath>

namespace stackwell {

namespace {

struct Level {
    Skill skill;
    Tempo tempo;
    int attackPerMinute = 0;
};

// Levels 3 to 5 have the pace, the unevenness and the attack for each piece of real players in Versus.
constexpr std::array<Level, kBotLevels.max> kLevels{{
    {{2, 1, 75, 250, true}, {3000ms, 0.4F}, 5},
    {{2, 1, 30, 480, true}, {1650ms, 0.5F}, 9},
    {{2, 1, 25, 350, true}, {1000ms, 0.55F}, 18},
    {{2, 2, 15, 150, true}, {800ms, 0.55F}, 30},
    {{4, 3, 10, 100, true}, {660ms, 0.5F}, 50},
    {{10, 4, 5, 30, true}, {500ms, 0.4F}, 85},
    {{60, 5, 1, 0}, {380ms, 0.25F}, 145},
    {{}, {250ms, 0}, 210},
}};

constexpr int kPerMille = 1000;
/// From this height on, every level tries to get its stack down, and its hands shake.
constexpr int kRowsOfPressure = 12;
constexpr int kTimesMisdropsUnderPressure = 3;
/// A side that has this many times the other's attack, and some rows more, has won with ease.
constexpr int kTimesAttackOfEasyWin = 2;
constexpr int kLeadOfEasyWinRows = 8;
constexpr float kSlackPerRow = 0.04F;
constexpr float kMostSlack = 1.5F;

/// A figure for a level that may lie between two of the table.
template<typename Figure>
float between(float level, Figure figureOf)
{
    const auto at = [&](float whole) {
        return static_cast<float>(figureOf(kLevels.at(static_cast<int>(whole) - kBotLevels.min)));
    };
    return std::lerp(at(std::floor(level)), at(std::ceil(level)), level - std::floor(level));
}

} // namespace

const Skill& skillAt(int level)
{
    return kLevels.at(level - kBotLevels.min).skill;
}

Tempo tempoAt(float level)
{
    return {
        std::chrono::round<Duration>(1ms * between(level, [](const Level& it) { return it.tempo.timePerPiece / 1ms; })),
        between(level, [](const Level& it) { return it.tempo.unevenness; })};
}

int usualAttackPerMinuteAt(float level)
{
    return static_cast<int>(between(level, [](const Level& it) { return it.attackPerMinute; }));
}

Decision Rival::choose(const Game& game, const Skill& skill, Duration time, const StopRequest& shouldStop)
{
    const bool overlooks = m_random.below(kPerMille) < skill.oversightsPerMille;
    Position position = Position::of(game, overlooks ? 0 : skill.previews).value();
    position.canHold = position.canHold && !overlooks;
    Aim aim = aimOf(game.rulebook());
    const bool isUnderPressure = position.board.stackHeight() + position.incomingRows >= kRowsOfPressure;
    if (paysForSpins(aim) && !isUnderPressure && (overlooks || skill.isReckless))
        aim = overlooks ? Aim::Sound : Aim::Attack;
    const SearchBudget budget{aim, time, skill.width};
    const Decision meant = decide(position, budget, shouldStop, &m_plans)
                               .value_or(Decision{false, {position.piece.piece, Spin::None, {}}});
    const int misdrops = skill.misdropsPerMille * (isUnderPressure ? kTimesMisdropsUnderPressure : 1);
    return m_random.below(kPerMille) < misdrops ? misdropped(position, meant) : meant;
}

Decision Rival::misdropped(const Position& position, const Decision& meant)
{
    const Piece& piece = meant.placement.piece;
    std::vector<Decision> misses = position.decisions(meant.holds);
    std::erase_if(misses, [&](const Decision& other) {
        const Piece& miss = other.placement.piece;
        const int columnsOff = std::abs(miss.origin.x - piece.origin.x);
        const bool isNear = miss.orientation == piece.orientation
            ? columnsOff == 1
            : columnsOff == 0 && miss.orientation == turned(piece.orientation, Turn::Half);
        return !isNear || std::ranges::count(other.placement.keys, Action::SoftDrop) > 0;
    });
    return misses.empty() ? meant : misses[m_random.below(misses.size())];
}

int threatTo(const Game& game)
{
    return game.field().board().stackHeight() + game.field().incoming().rows();
}

int rungsClimbed(const Game& player, const Game& rival)
{
    if (player.status() == rival.status())
        return 0;
    const bool hasPlayerWon = player.status() == Status::Won;
    const int winners = (hasPlayerWon ? player : rival).tally().attack;
    const int losers = (hasPlayerWon ? rival : player).tally().attack;
    const int rungs = winners >= kTimesAttackOfEasyWin * losers + kLeadOfEasyWinRows ? kRungsPerLevel : 1;
    return hasPlayerWon ? rungs : -rungs;
}

float slackFor(const Game& player, const Game& rival)
{
    return std::clamp(std::exp(kSlackPerRow * static_cast<float>(threatTo(player) - threatTo(rival))), 1 / kMostSlack,
                      kMostSlack);
}

} // namespace stackwell
