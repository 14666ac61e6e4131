// The part of Review that sums up its moves.

#include "review.h"

#include <algorithm>
#include <cmath>

namespace stackwell {

namespace {

constexpr float kLossForHalfAccuracy = 1.5F;
/// Keeps a single move from deciding the harmonic mean.
constexpr float kLowestAccuracyOfMove = 0.05F;
constexpr float kCostOfFinesseFault = 0.15F;

Habit habitOf(Reason reason)
{
    switch (reason) {
    case Reason::MakesHole:
        return Habit::Holes;
    case Reason::CoversHole:
    case Reason::CoversGarbage:
        return Habit::Digging;
    case Reason::BlocksWell:
    case Reason::MissedQuad:
    case Reason::Burns:
        return Habit::Well;
    case Reason::MissedSpin:
    case Reason::MissedPerfectClear:
        return Habit::Spins;
    case Reason::TopsOut:
    case Reason::StacksHigh:
    case Reason::MissedClear:
    case Reason::LetsGarbageIn:
        return Habit::Height;
    case Reason::Stall:
        return Habit::Stalls;

    case Reason::FitsWorse:
    case Reason::MakesDeepWell:
        break;
    }
    return Habit::Surface;
}

template<typename Test>
std::vector<std::size_t> movesWhere(const Review& review, Test test)
{
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < review.moves.size(); ++i) {
        if (const std::optional<Judgement>& judgement = review.moves[i].judgement;
            judgement && std::invoke(test, *judgement))
            found.push_back(i);
    }
    return found;
}

} // namespace

/// Halfway between the plain and the harmonic mean, so that one blunder shows even in a long game.
float Review::accuracy() const
{
    float count = 0;
    float sum = 0;
    float sumOfInverses = 0;
    for (const ReviewedMove& move : moves) {
        if (!move.judgement)
            continue;
        const float accuracy = std::exp2(-move.judgement->loss / kLossForHalfAccuracy);
        ++count;
        sum += accuracy;
        sumOfInverses += 1 / std::max(accuracy, kLowestAccuracyOfMove);
    }
    return count == 0 ? 1 : (sum / count + count / sumOfInverses) / 2;
}

std::vector<std::size_t> Review::mistakes() const
{
    return movesWhere(*this, &Judgement::isMistake);
}

std::vector<std::size_t> Review::chances() const
{
    return movesWhere(*this, &Judgement::isChance);
}

std::optional<std::size_t> Review::bestMoment() const
{
    const auto worthOf = [](const ReviewedMove& move) {
        return std::pair(move.played.lock.attack, move.played.lock.rowCount());
    };
    const auto best = std::ranges::max_element(moves, {}, worthOf);
    if (best == moves.end() || best->played.lock.rows.none())
        return std::nullopt;
    return best - moves.begin();
}

float Review::costOf(Habit habit, std::size_t move) const
{
    if (habit == Habit::Finesse)
        return moves[move].played.lock.isFinesseFault ? kCostOfFinesseFault : 0;
    const std::optional<Judgement>& judgement = moves[move].judgement;
    return judgement && judgement->finding && !judgement->isChance && habitOf(judgement->finding->reason) == habit
        ? judgement->loss
        : 0;
}

float Review::costOf(Habit habit) const
{
    float cost = 0;
    for (std::size_t move = 0; move < moves.size(); ++move)
        cost += costOf(habit, move);
    return cost;
}

std::optional<Habit> Review::costliestHabit() const
{
    std::array<float, kHabitCount> costs{};
    for (std::size_t habit = 0; habit < kHabitCount; ++habit)
        costs[habit] = costOf(static_cast<Habit>(habit));
    const auto costliest = static_cast<std::size_t>(std::ranges::max_element(costs) - costs.begin());
    return costs[costliest] >= kLossOfMistake ? std::optional(static_cast<Habit>(costliest)) : std::nullopt;
}

} // namespace stackwell
