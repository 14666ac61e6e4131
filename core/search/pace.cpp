#include "pace.h"

#include "pilot.h"

#include <algorithm>
#include <cmath>

namespace stackwell {

namespace {

/// The keys follow each other this many times as fast as the pieces.
constexpr int kKeysInTimePerPiece = 10;
/// How much longer the most uneven player takes when garbage has just risen, as a share of the usual time.
constexpr float kPauseAfterGarbage = 0.6F;
/// A piece must lie on the stack well within this time, so at speed a bot does not wait long.
constexpr int kMostRowsFallenInThought = 6;

/// Nearly normal, with a mean of 0 and a deviation of 1.
float drawDeviation(Random& random)
{
    constexpr int kSteps = 1000;
    return static_cast<float>(random.below(2 * kSteps) + random.below(2 * kSteps) + random.below(2 * kSteps)) / kSteps
        - 3;
}

} // namespace

KeyTiming Pace::timingOf(const Game& game, const Decision& decision, Tempo tempo)
{
    const float spread = tempo.unevenness;
    // People's times are log-normal: most are a little short, and a few are long. The last term keeps the mean.
    float share = std::exp(spread * drawDeviation(m_random) - spread * spread / 2);
    const int garbageRows = garbageRowsOf(game.field().board());
    if (std::exchange(m_garbageRows, garbageRows) < garbageRows)
        share += spread * kPauseAfterGarbage;
    const auto time = std::chrono::round<Duration>(tempo.timePerPiece * share);

    const Duration between = std::min(time, tempo.timePerPiece) / kKeysInTimePerPiece;
    Duration forKeys{};
    for (const KeyStroke stroke : Pilot::strokesFor(game, decision))
        forKeys += stroke.timeWith(between);
    Duration thought = time - forKeys;
    if (game.rulebook().rules().motion == MotionKind::Timed)
        thought =
            std::min(thought, kMostRowsFallenInThought * game.rulebook().fallInterval(game.tally().level, game.time()));
    const std::optional<Lock>& last = game.field().lastLock();
    return {(last ? last->time : Time::zero()) + thought, between};
}

void carryOutAtPace(Game& game, const Decision& decision, KeyTiming timing, std::vector<Record>& records)
{
    Pilot pilot(game, decision);
    // Under rules that run in frames the keys take their own time, and the piece falls fast.
    const bool waits = game.rulebook().rules().motion == MotionKind::Timed;
    for (Time next = timing.first;;) {
        game.skipTo(waits ? std::max(next, game.time()) : game.time());
        const std::optional<KeyStroke> stroke = pilot.nextStroke(game);
        if (!stroke)
            return;
        next = game.time() + stroke->timeWith(timing.between);
        tapKey(game, stroke->key, &records, stroke->heldFor);
        if (stroke->key == Action::HardDrop)
            return;
    }
}

} // namespace stackwell
