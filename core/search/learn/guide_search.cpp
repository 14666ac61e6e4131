#include "guide_search.h"

#include "goal_search.h"
#include "perfect_clear.h"

#include <algorithm>

namespace stackwell {

namespace {

/// A narrow search is tried first, because it is quick and finds the most natural line.
constexpr std::array<std::size_t, 3> kWidthsPastGuides{4, 40, 400};
constexpr std::size_t kWidthsForTidyLine = 2;
/// Keeps a large drawing, or many, from taking long.
constexpr int kMostGuideSteps = 20'000;
constexpr int kMostSearchesPastGuides = 12;
constexpr int kMostPiecesOfExactSearch = 10;

/// The exact solver finds the perfect clears that a beam overlooks.
std::optional<SpotMoves> exactPerfectClear(const GoalProblem& problem)
{
    const GoalState& start = problem.start;
    const std::span<const Tetromino> queue =
        std::span(problem.queue).subspan(std::min(start.drawn, problem.queue.size()));
    const int piecesLeft = problem.goal.pieceLimit.value() - start.done[Deed::Pieces];
    const int mostRows = piecesLeft > kMostPiecesOfExactSearch
        ? 0
        : std::min(kMostPerfectClearRows, (start.stack.filledCells() + kCellsInTetromino * piecesLeft) / kStackWidth);
    for (int rows = std::max(1, start.stack.height()); rows <= mostRows; ++rows) {
        const std::optional<PerfectClear> clear =
            PerfectClearSolver(start.stack, rows).solve({queue, problem.mayHold, start.hold, start.isHoldSpent});
        SpotMoves moves;
        GoalState state = start;
        for (const ClearStep& step : clear.value_or(PerfectClear())) {
            if (problem.goal.isOutOfReach(state.done, state.streaks)
                || !problem.place(state, moves.emplace_back(SpotMove{step.type, step.spot})))
                return std::nullopt;
        }
        if (clear && problem.isMet(state))
            return moves;
    }
    return std::nullopt;
}

std::optional<SpotMoves> searchEverWider(const GoalProblem& problem, std::span<const std::size_t> widths)
{
    for (const std::size_t width : widths) {
        if (GoalFindings found = searchForGoal(problem, width); found.solutions > 0)
            return std::move(found.moves);
    }
    return std::nullopt;
}

bool endsInSpin(const GoalProblem& problem)
{
    using enum Deed;
    const auto lacks = [&](Deed deed) { return problem.start.done[deed] < problem.goal.needs[deed]; };
    return !lacks(PerfectClears) && std::ranges::any_of(std::array{SpinDoubles, SpinTriples, TSpins}, lacks);
}

class GuideFollower {
public:
    GuideFollower(const GoalProblem& problem, std::span<const Diagram> guides, Detours detours)
        : m_problem(problem)
        , m_guides(guides)
        , m_detours(detours)
    {
    }

    std::optional<SpotMoves> run()
    {
        const GoalState& start = m_problem.start;
        for (const Diagram& guide : m_guides) {
            // All of it placed is where the next guide begins.
            for (unsigned long bits = 0; bits + 1 < 1UL << guide.parts.size(); ++bits) {
                if (guide.stackWith(bits) == start.stack && build(start, guide, bits))
                    return m_moves;
            }
        }
        return m_detours == Detours::Allowed && searchOn(start) ? std::optional(m_moves) : std::nullopt;
    }

private:
    bool build(GoalState state, const Diagram& guide, Diagram::Placed placed)
    {
        const bool isBuilt = placed.count() == guide.parts.size();
        state.needsOutline = state.needsOutline && !isBuilt;
        if (!m_moves.empty() && m_problem.isMet(state))
            return true;
        if (m_problem.goal.isOutOfReach(state.done, state.streaks) || --m_stepsLeft < 0)
            return false;
        if (isBuilt)
            return goOn(state);
        for (const Tetromino type : m_problem.choicesIn(state)) {
            for (std::size_t part = 0; part < guide.parts.size(); ++part) {
                if (!placed[part] && guide.parts[part].type == type && buildPart(state, guide, placed, part))
                    return true;
            }
        }
        return false;
    }

    bool buildPart(const GoalState& before, const Diagram& guide, Diagram::Placed placed, std::size_t part)
    {
        for (const Spot spot : guide.spotsFor(part, placed, m_problem.kicks)) {
            GoalState state = before;
            m_problem.take(state, guide.parts[part].type);
            if (m_problem.place(state, m_moves.emplace_back(SpotMove{guide.parts[part].type, spot}))
                && build(state, guide, Diagram::Placed(placed).set(part)))
                return true;
            m_moves.pop_back();
        }
        return false;
    }

    bool goOn(const GoalState& state)
    {
        bool hasGuide = false;
        for (const Diagram& guide : m_guides) {
            hasGuide = hasGuide || guide.base == state.stack;
            if (guide.base == state.stack && build(state, guide, {}))
                return true;
        }
        return (!hasGuide || m_detours == Detours::Allowed) && searchOn(state);
    }

    bool searchOn(const GoalState& state)
    {
        const auto isSame = [&](const GoalState& other) {
            return other.stack == state.stack && other.done == state.done && other.hold == state.hold;
        };
        if (state.needsOutline || std::ranges::any_of(m_searched, isSame)
            || std::ssize(m_searched) == kMostSearchesPastGuides)
            return false;
        m_searched.push_back(state);

        GoalProblem rest = m_problem;
        rest.start = state;
        std::optional<SpotMoves> moves;
        // The quickest way to a T-spin may wreck the stack, and nobody should learn that.
        if (endsInSpin(rest) && !rest.goal.mostHolesLeft) {
            GoalProblem tidy = rest;
            tidy.goal.mostHolesLeft = rest.start.garbageRows == 0 ? 0 : rest.start.stack.holes();
            moves = searchEverWider(tidy, std::span(kWidthsPastGuides).first(kWidthsForTidyLine));
            if (!moves && m_detours == Detours::Forbidden)
                return false;
        }
        if (!moves)
            moves = searchEverWider(rest, kWidthsPastGuides);
        if (!moves && rest.goal.pieceLimit && state.done[Deed::PerfectClears] < rest.goal.needs[Deed::PerfectClears])
            moves = exactPerfectClear(rest);
        if (moves)
            m_moves.insert(m_moves.end(), moves->begin(), moves->end());
        return moves.has_value();
    }

    const GoalProblem& m_problem;
    std::span<const Diagram> m_guides;
    Detours m_detours;
    SpotMoves m_moves;
    std::vector<GoalState> m_searched;
    int m_stepsLeft = kMostGuideSteps;
};

} // namespace

std::optional<SpotMoves> followGuides(const GoalProblem& problem, std::span<const Diagram> guides, Detours detours)
{
    return GuideFollower(problem, guides, detours).run();
}

} // namespace stackwell
