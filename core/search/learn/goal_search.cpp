#include "goal_search.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace stackwell {

namespace {

constexpr int kMostRowsOfPlannedPerfectClear = 8;

/// What each step toward a deed is worth, beside the stack. A hole costs about four.
float worthOfDeed(Deed deed)
{
    switch (deed) {
    case Deed::Pieces:
        return 0;
    case Deed::Lines:
    case Deed::Attack:
        return 1.5F;
    case Deed::GarbageRows:
    case Deed::Combo:
        return 4;
    default:
        return 14;
    }
}

bool needsSpins(const Deeds& needs)
{
    using enum Deed;
    return std::ranges::any_of(std::array{Attack, SpinSingles, SpinDoubles, SpinTriples, TSpins, Spins, BackToBack},
                               [&](Deed deed) { return needs[deed] > 0; });
}

/// Rates positions by how near they seem to a goal.
class GoalCompass {
public:
    explicit GoalCompass(const GoalProblem& problem)
        : m_goal(problem.goal)
        , m_needsSpins(needsSpins(m_goal.needs))
        , m_weights(weightsFor(aim(), problem.attack))
    {
        const auto weight = [this](Feature feature) -> float& {
            return m_weights.values[static_cast<std::size_t>(feature)];
        };
        if (m_goal.needs[Deed::SpinTriples] > 0 && m_goal.needs[Deed::SpinDoubles] == 0) {
            weight(Feature::TripleSlot) = worthOfDeed(Deed::SpinTriples) / 2;
            // The slot of a triple often begins as one for fewer rows, so those keep their worth.
            weight(Feature::Height) /= 4;
            weight(Feature::Holes) /= 2;
            m_keepsRows = true;
        }
        if (m_goal.mostHolesLeft)
            weight(Feature::Holes) -= 1;
    }

    float worthOf(const GoalState& state) const
    {
        float worth = kernels().evaluate(state.stack, m_weights, {m_needsSpins ? 1 : 0});
        for (const Deed deed : kDeeds) {
            const int need = m_goal.needs[deed];
            const int running = deed == Deed::Combo ? state.streaks.combo + 1 : state.streaks.difficultClears;
            const bool isRun = (deed == Deed::Combo || deed == Deed::BackToBack) && state.done[deed] < need;
            worth += worthOfDeed(deed) * static_cast<float>(std::min(isRun ? running : state.done[deed], need));
        }
        // Rows that are cleared in another way are lost to the quads or the triple.
        if (m_keepsRows)
            worth -= worthOfDeed(Deed::Lines)
                * static_cast<float>(state.done[Deed::Lines] - kQuadRows * state.done[Deed::Quads]);
        return worth;
    }

    bool isDeadEnd(const GoalState& state) const
    {
        if (m_goal.isOutOfReach(state.done, state.streaks))
            return true;
        if (state.done[Deed::PerfectClears] >= m_goal.needs[Deed::PerfectClears] || !m_goal.pieceLimit)
            return false;
        const int cells =
            state.stack.filledCells() + kCellsInTetromino * (*m_goal.pieceLimit - state.done[Deed::Pieces]);
        return state.stack.height() > std::min(cells / kStackWidth, kMostRowsOfPlannedPerfectClear);
    }

private:
    Aim aim() const
    {
        if (m_needsSpins)
            return Aim::Attack;
        if (m_goal.needs[Deed::Quads] > 0)
            return Aim::Quads;
        return m_goal.needs[Deed::GarbageRows] > 0 ? Aim::Dig : Aim::Tidy;
    }

    const Goal& m_goal;
    bool m_needsSpins;
    bool m_keepsRows = m_goal.needs[Deed::Quads] > 0;
    Weights m_weights;
};

class GoalBeam {
public:
    GoalBeam(const GoalProblem& problem, std::size_t width)
        : m_problem(problem)
        , m_compass(problem)
        , m_width(width)
    {
    }

    GoalFindings run()
    {
        m_layers = {{{m_problem.start}}};
        for (;;) {
            m_candidates.clear();
            for (std::size_t parent = 0; parent < m_layers.back().size(); ++parent)
                expand(parent);
            if (m_candidates.empty())
                return {bestLine()};
            keepBest();
            if (!m_solutions.empty())
                return {bestLine(), static_cast<int>(m_solutions.size())};
        }
    }

private:
    struct Candidate {
        float worth = 0;
        std::uint32_t parent = 0;
        SpotMove move{};
    };

    struct Kept {
        GoalState state;
        Candidate origin{};
    };

    void expand(std::size_t parent)
    {
        constexpr float kWorthOfSolution = 10'000;
        const GoalState& from = m_layers.back()[parent].state;
        for (const Tetromino type : m_problem.choicesIn(from)) {
            SpotList spots;
            m_problem.listSpots(from, type, spots);
            for (const Spot spot : spots) {
                GoalState state = from;
                SpotMove move{type, spot};
                if (!m_problem.place(state, move))
                    continue;
                const bool isMet = m_problem.isMet(state);
                if (isMet)
                    m_solutions.insert(state.stack.hash());
                if (isMet || !m_compass.isDeadEnd(state))
                    m_candidates.push_back({m_compass.worthOf(state) + (isMet ? kWorthOfSolution : 0),
                                            static_cast<std::uint32_t>(parent), move});
            }
        }
    }

    void keepBest()
    {
        // Ties go by the order of finding, so that no library's way of sorting can change the result.
        const auto isWorse = [this](std::size_t a, std::size_t b) {
            return std::pair(m_candidates[a].worth, b) < std::pair(m_candidates[b].worth, a);
        };
        std::vector<std::size_t> heap(m_candidates.size());
        std::iota(heap.begin(), heap.end(), 0);
        std::make_heap(heap.begin(), heap.end(), isWorse);

        std::vector<Kept> layer;
        std::unordered_set<std::uint64_t> seen;
        for (; !heap.empty() && layer.size() < m_width; heap.pop_back()) {
            std::pop_heap(heap.begin(), heap.end(), isWorse);
            Candidate candidate = m_candidates[heap.back()];
            GoalState state = m_layers.back()[candidate.parent].state;
            m_problem.take(state, candidate.move.type);
            m_problem.place(state, candidate.move);
            // The worth tells apart the same stack with other deeds behind it.
            if (seen.insert(state.stack.hash() + std::bit_cast<std::uint32_t>(candidate.worth)).second)
                layer.push_back({state, candidate});
        }
        m_layers.push_back(std::move(layer));
    }

    SpotMoves bestLine() const
    {
        SpotMoves moves(m_layers.size() - 1);
        for (std::size_t depth = moves.size(), index = 0; depth > 0; --depth) {
            moves[depth - 1] = m_layers[depth][index].origin.move;
            index = m_layers[depth][index].origin.parent;
        }
        return moves;
    }

    const GoalProblem& m_problem;
    GoalCompass m_compass;
    std::size_t m_width;
    std::vector<std::vector<Kept>> m_layers; ///< One for each piece, the best position first.
    std::vector<Candidate> m_candidates;
    std::unordered_set<std::uint64_t> m_solutions;
};

} // namespace

GoalFindings searchForGoal(const GoalProblem& problem, std::size_t width)
{
    return GoalBeam(problem, width).run();
}

} // namespace stackwell
