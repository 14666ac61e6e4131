// tune ROUNDS [PRESET] [SEED]
//
// Improves the bot's weights for one attack preset by matches, and prints them for weights.cpp. In each round the
// weights are nudged at random, play against those nudged the other way, and move toward the winner (SPSA).
//
// tune check GAMES PRESET [SEED]
//
// Plays the weights for that preset against the standard ones, under that preset, and prints the result.

#include "bot.h"
#include "bundled_shapes.h"
#include "match.h"
#include "pilot.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>

using namespace stackwell;

namespace {

constexpr int kTurnsBeforeDraw = 400;
constexpr Duration kTimePerTurn = 400ms;
constexpr std::size_t kTuningWidth = 16;
/// Both sides send more than usual. That stands in for a rival with a wider search, and ends a match sooner.
constexpr int kTuningHandicapPercent = 130;
constexpr float kNudgeShare = 0.3F;
constexpr float kFirstStepShare = 0.025F;
constexpr int kRoundsPerReport = 500;

/// The name of each enumerator of Feature, in the same order.
constexpr std::array kFeatureNames{
    "Height",         "HeightAboveHalf", "HeightNearTop", "Holes",      "HoleRows",   "Cover",
    "RowChanges",     "Bumps",           "SteepBumps",    "DeepWells",  "WellDepth",  "WellOffCenter",
    "EmptySlot",      "SingleSlot",      "DoubleSlot",    "TripleSlot", "BackToBack", "Chain",
    "GarbageCover",   "RisenGarbage",    "HeldT",         "HeldI",      "Attack",     "Spike",
    "GarbageCleared", "CellsCovered",    "Single",        "Double",     "Triple",     "Quad",
    "MiniSpin",       "SpinSingle",      "SpinDouble",    "SpinTriple", "WastedT",    "PerfectClear",
};
static_assert(kFeatureNames.size() == kFeatureCount);

/// How large a weight of that feature could well be, even if it is now near 0.
float usualSizeOf(Feature feature)
{
    using enum Feature;
    if (feature == SteepBumps)
        return 0.02F;
    if (feature == Chain || feature == GarbageCover || feature == RisenGarbage || feature == HoleRows
        || feature == DeepWells)
        return 0.4F;
    return feature < EmptySlot ? 0.15F : 1.0F;
}

void playTurn(Game& game, const Weights& weights, KeptPlans& plans)
{
    const std::optional<Position> position = Position::of(game);
    const std::vector<Decision> decisions =
        position && position->isStandard() ? position->decisions() : std::vector<Decision>();
    if (decisions.empty()) {
        game.stop();
        return;
    }
    const KeptPlans before = std::exchange(plans, {});
    carryOut(game,
             decisions[searchBeam(*position, decisions, weights, {kTuningWidth}, {}, {&before, &plans}).value().index]);
}

/// 1 if the first weights win, -1 if the second do, and 0 for a draw.
int playMatch(const std::array<Weights, 2>& weights, const Setup& setup)
{
    Match match({0, 0}, 1, {kTuningHandicapPercent, kTuningHandicapPercent});
    std::array games{Game(setup, {.dropGuard = 0ms}), Game(setup, {.dropGuard = 0ms})};
    std::array<KeptPlans, 2> plans;
    for (int turn = 0; turn < kTurnsBeforeDraw && !match.isRoundOver(); ++turn) {
        const Time now = turn * kTimePerTurn;
        for (const WellIndex well : match.wells()) {
            Game& game = games.at(indexOf(well));
            game.skipTo(now);
            playTurn(game, weights.at(indexOf(well)), plans.at(indexOf(well)));
            game.isOver() ? match.reportOut(well, now) : match.reportLock(well, game.field().lastLock().value());
        }
        for (const Delivery& delivery : match.settle(now)) {
            if (const auto* attack = std::get_if<Attack>(&delivery.event))
                games.at(indexOf(delivery.receiver)).receive(*attack);
        }
    }
    if (!match.roundWinner())
        return 0;
    return match.roundWinner() == WellIndex::First ? 1 : -1;
}

void improveWeights(long rounds, Setup setup, Random& random)
{
    const Weights start = weightsFor(Aim::Match, setup.versus.attack);
    Weights weights = start;
    for (long round = 1; round <= rounds; ++round) {
        Weights nudge;
        std::array<Weights, 2> tried{weights, weights};
        for (std::size_t i = 0; i < kFeatureCount; ++i) {
            // The weight of attack stays, as the unit of the others. Covered cells are left out, because counting them
            // is slow.
            const auto feature = static_cast<Feature>(i);
            const float size = feature == Feature::Attack || feature == Feature::CellsCovered
                ? 0
                : kNudgeShare * (std::abs(start.values[i]) + usualSizeOf(feature));
            nudge.values[i] = random.below(2) == 0 ? size : -size;
            tried[0].values[i] += nudge.values[i];
            tried[1].values[i] -= nudge.values[i];
        }
        setup.seed = Seed{random.next()};
        // The steps shrink, so that the last rounds' luck does not decide the result.
        const float step = kFirstStepShare * (1 - 0.8F * static_cast<float>(round) / static_cast<float>(rounds));
        const auto lead = static_cast<float>(playMatch(tried, setup));
        for (std::size_t i = 0; i < kFeatureCount; ++i)
            weights.values[i] += step * lead * nudge.values[i];

        if (round % kRoundsPerReport != 0 && round != rounds)
            continue;
        std::printf("round %ld\n", round);
        for (std::size_t i = 0; i < kFeatureCount; ++i)
            std::printf("        {Feature::%s, %.3fF},\n", kFeatureNames[i], weights.values[i]);
        std::fflush(stdout);
    }
}

void checkWeights(long games, Setup setup, Random& random)
{
    const Weights& own = weightsFor(Aim::Match, setup.versus.attack);
    const Weights& standard = weightsFor(Aim::Match, AttackPreset::Standard);
    long wins = 0;
    long losses = 0;
    for (long game = 0; game < games; ++game) {
        setup.seed = Seed{random.next()};
        const int lead = game % 2 == 0 ? playMatch({own, standard}, setup) : -playMatch({standard, own}, setup);
        wins += lead > 0 ? 1 : 0;
        losses += lead < 0 ? 1 : 0;
    }
    std::printf("%ld won, %ld lost and %ld drawn against the standard weights\n", wins, losses, games - wins - losses);
}

} // namespace

int main(int argc, char** argv)
{
    const bool checks = argc > 1 && std::string_view(argv[1]) == "check";
    const auto arguments = std::span(argv, argc).subspan(checks ? 2 : 1);
    const long count = arguments.empty() ? 2000 : std::strtol(arguments[0], nullptr, 10);
    const std::string_view presetKey = arguments.size() > 1 ? arguments[1] : "standard";
    const auto preset =
        std::ranges::find(kAttackPresets, presetKey, [](AttackPreset it) { return attackRules(it).key; });
    if (preset == kAttackPresets.end()) {
        std::fputs("The preset must be standard, chain or surge.\n", stderr);
        return 2;
    }
    Random random(Seed{arguments.size() > 2 ? std::strtoull(arguments[2], nullptr, 10) : 1});
    Setup setup = defaultSetup(ModeId::Versus, tetrominoes());
    setup.versus.attack = *preset;
    (checks ? checkWeights : improveWeights)(count, setup, random);
    return 0;
}
