// tune ROUNDS [SEED]
//
// Improves the bot's weights by self-play, and prints them for weights.cpp. Each round plays one seed twice, with all
// weights nudged at random one way and then the other, and moves toward the better (SPSA).

#include "bot.h"
#include "bundled_shapes.h"
#include "pilot.h"

#include <cmath>
#include <cstdio>
#include <cstdlib>

using namespace stackwell;

namespace {

constexpr int kPiecesPerGame = 300;
constexpr std::size_t kTuningWidth = 40;
constexpr float kNudgeShare = 0.2F;
constexpr float kStepPerAttack = 1.2F;

/// The name of each enumerator of Feature, in the same order.
constexpr std::array kFeatureNames{
    "Height",     "HeightAboveHalf", "HeightNearTop", "Holes",      "Cover",      "RowChanges", "Bumps",
    "SteepBumps", "WellDepth",       "WellOffCenter", "EmptySlot",  "SingleSlot", "DoubleSlot", "TripleSlot",
    "BackToBack", "HeldT",           "HeldI",         "Attack",     "Single",     "Double",     "Triple",
    "Quad",       "MiniSpin",        "SpinSingle",    "SpinDouble", "SpinTriple", "WastedT",    "PerfectClear",
};
static_assert(kFeatureNames.size() == kFeatureCount);

/// Attack for each piece. Every other game comes under fire, and pieces that were not survived earn nothing.
float playWith(const Weights& weights, std::uint64_t seed)
{
    Setup setup = defaultSetup(ModeId::Versus, tetrominoes());
    setup.seed = Seed{seed};
    Game game(setup);
    Random fire(Seed{~seed});
    while (game.tally().pieces < kPiecesPerGame) {
        game.skipTo(std::max(game.time(), Time::zero()) + 200ms);
        const std::optional<Position> position = Position::of(game);
        const std::vector<Decision> decisions =
            position && position->isStandard() ? position->decisions() : std::vector<Decision>();
        if (decisions.empty())
            break;
        carryOut(game, decisions[searchBeam(*position, decisions, weights, kTuningWidth).value().index]);
        if (seed % 2 == 1 && fire.below(7) == 0)
            game.receive({2 + fire.below(5)});
    }
    return static_cast<float>(game.tally().attack) / kPiecesPerGame;
}

} // namespace

int main(int argc, char** argv)
{
    const std::span<char*> arguments(argv, argc);
    const long rounds = argc > 1 ? std::strtol(arguments[1], nullptr, 10) : 200;
    const std::uint64_t firstSeed = argc > 2 ? std::strtoull(arguments[2], nullptr, 10) : 1;
    const Weights start = weightsFor(Aim::Attack);
    Weights weights = start;
    Random random(Seed{firstSeed});
    std::array<float, 2> sums{};
    constexpr int kRoundsPerReport = 40;
    for (long round = 1; round <= rounds; ++round) {
        Weights nudge;
        std::array<Weights, 2> tried{weights, weights};
        for (std::size_t i = 0; i < kFeatureCount; ++i) {
            // The weight of attack stays, as the unit of the others.
            const float size = static_cast<Feature>(i) == Feature::Attack ? 0
                                                                          : kNudgeShare
                    * (std::abs(start.values[i]) + (i >= static_cast<std::size_t>(Feature::EmptySlot) ? 0.8F : 0.04F));
            nudge.values[i] = random.below(2) == 0 ? size : -size;
            tried[0].values[i] += nudge.values[i];
            tried[1].values[i] -= nudge.values[i];
        }
        const std::uint64_t seed = firstSeed + round;
        const std::array results{playWith(tried[0], seed), playWith(tried[1], seed)};
        // A death is one round's luck, and must not outweigh many others.
        const float lead = std::clamp(results[0] - results[1], -0.1F, 0.1F);
        for (std::size_t i = 0; i < kFeatureCount; ++i)
            weights.values[i] += kStepPerAttack * lead * nudge.values[i];

        sums[seed % 2] += results[0] + results[1];
        if (round % kRoundsPerReport != 0)
            continue;
        std::printf("round %ld: attack a piece %.3f alone, %.3f under fire\n", round, sums[0] / kRoundsPerReport,
                    sums[1] / kRoundsPerReport);
        for (std::size_t i = 0; i < kFeatureCount; ++i)
            std::printf("        {Feature::%s, %.3fF},\n", kFeatureNames[i], weights.values[i]);
        std::fflush(stdout);
        sums = {};
    }
    return 0;
}
