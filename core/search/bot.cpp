#include "bot.h"

#include "plain_search.h"

#include <algorithm>
#include <chrono>
#include <utility>
#include <vector>

namespace stackwell {

namespace {

constexpr std::size_t kFirstWidth = 4;
constexpr std::size_t kWidestPlainSearch = 24;
/// A search that runs out of time is wasted, so each is sized to use only this share of the time left.
constexpr double kShareOfTimePlanned = 0.88;

} // namespace

Aim aimOf(const Rulebook& rulebook)
{
    if (rulebook.mode().ranking == Ranking::ShortestTime)
        return rulebook.mode().goalKind == GoalKind::GarbageRows ? Aim::Dig : Aim::Tidy;
    if (rulebook.setup().rules != RuleSetId::Modern)
        return Aim::Quads;
    return rulebook.mode().hasRival ? Aim::Match : Aim::Attack;
}

std::optional<Choice> search(const Position& position, std::span<const Decision> decisions, Aim aim, BeamShape shape,
                             const StopRequest& shouldStop, BeamMemory memory)
{
    if (!position.suitsFastSearch())
        return searchPlainly(position, decisions, std::min(shape.width, kWidestPlainSearch), shouldStop);
    // With so few previews, a search would otherwise not see what kind of piece the stack leaves no place for.
    shape.triesUnseenPiece = shape.triesUnseenPiece || !position.isStandard();
    return searchBeam(position, decisions, weightsFor(aim, position.rulebook.setup().versus.attack), shape, shouldStop,
                      memory);
}

std::optional<Decision> decide(const Position& position, const SearchBudget& budget, const StopRequest& shouldStop,
                               KeptPlans* plans)
{
    using Steady = std::chrono::steady_clock;
    const Steady::time_point deadline = Steady::now() + budget.time;
    const std::vector<Decision> decisions = position.decisions();
    if (decisions.empty())
        return std::nullopt;

    const std::size_t widest = position.suitsFastSearch() ? budget.widest : std::min(budget.widest, kWidestPlainSearch);
    const StopRequest isOver = [&] { return Steady::now() >= deadline || (shouldStop && shouldStop()); };
    const KeptPlans before = plans == nullptr ? KeptPlans() : std::exchange(*plans, {});
    std::optional<Choice> best;
    for (std::size_t width = std::min(kFirstWidth, widest), done = 0; width > done + done / 4;) {
        const Steady::time_point begun = Steady::now();
        const std::optional<Choice> choice =
            search(position, decisions, budget.aim, {width}, best ? isOver : StopRequest(), {&before, plans});
        if (!choice)
            break;
        best = choice;
        done = width;
        const Steady::time_point now = Steady::now();
        const double widening = kShareOfTimePlanned
            * (std::chrono::duration<double>(deadline - now) / std::max<Steady::duration>(now - begun, 1us));
        width = std::min(
            widest,
            static_cast<std::size_t>(static_cast<double>(width) * std::clamp(widening, 0.0, budget.mostWidening)));
    }
    return decisions[best.value().index];
}

} // namespace stackwell
