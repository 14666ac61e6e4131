#include "beam_search.h"

#include "search_node.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace stackwell {

namespace {

constexpr std::size_t kParentsBetweenStopRequests = 16;
/// Later rewards are discounted by this factor for each piece, because an earlier reward is more certain.
constexpr float kPatiencePerPiece = 0.985F;
/// Trying every unseen shape costs several times as much as a known one, so only one position in this many gets it.
constexpr std::size_t kPositionsPerUnseenTrial = 4;
constexpr std::size_t kMostPlansKept = 2000;

class Beam {
public:
    Beam(const Position& position, std::span<const Decision> decisions, const Weights& weights, BeamShape shape)
        : m_position(position)
        , m_decisions(decisions)
        , m_rules(position, weights)
        , m_shape(shape)
        , m_depth(std::min(shape.depth, m_rules.queue().size()))
        , m_seen(std::bit_ceil(shape.width * 32))
    {
        m_children.reserve(2 * shape.width);
    }

    std::optional<Choice> run(const StopRequest& shouldStop, BeamMemory memory)
    {
        addRoots();
        const std::vector<SearchNode> kept =
            memory.before == nullptr ? std::vector<SearchNode>() : replayed(*memory.before);
        std::vector<SearchNode> parents;
        std::size_t depth = 0;
        while (!m_children.empty()) {
            if (++depth > 1 && memory.before != nullptr && depth + 1 == memory.before->length) {
                for (const SearchNode& node : kept)
                    offer(node);
            }
            keepBest();
            std::swap(parents, m_children);
            std::ranges::sort(parents, std::greater(), &SearchNode::value);
            m_children.clear();
            if (depth == m_depth)
                break;
            if (!expandAll(parents, shouldStop))
                return std::nullopt;
        }
        if (memory.after != nullptr)
            keepPlans(parents, depth, *memory.after);
        if (m_shape.triesUnseenPiece && depth == m_rules.queue().size())
            tryUnseenPiece(parents);
        return choiceAmong(parents, depth == m_depth ? 0 : kHopeless / 2);
    }

private:
    struct Seen {
        std::uint32_t check = 0;
        /// Starts low, so that an unused entry is not mistaken for the empty board, whose hash is 0.
        float earned = kHopeless;
    };

    /// A move that later ones follow, with the index of the one before it. Index 0 stands for the start.
    struct Link {
        std::uint32_t parent = 0;
        KeptPlans::Step step{};
    };

    void addRoots()
    {
        SearchNode start = m_rules.start();
        for (const Decision& decision : m_decisions) {
            const Placement& placement = decision.placement;
            const Tetromino type = m_rules.typeOf(placement.piece.shape);
            m_rootSteps.push_back(
                {type, spotCovering(type, m_position.rulebook.squaresOf(placement.piece), placement.spin)});
            const std::optional<SearchNode> taken = m_rules.taking(start, type);
            if (taken && m_rootSteps.back().spot.y < m_position.rulebook.setup().size.height)
                add(*taken, m_rootSteps.back());
            ++start.root;
        }
    }

    bool expandAll(const std::vector<SearchNode>& parents, const StopRequest& shouldStop)
    {
        m_threshold = kHopeless;
        m_patience *= kPatiencePerPiece;
        std::ranges::fill(m_seen, Seen());
        for (std::size_t i = 0; i < parents.size(); ++i) {
            if (i % kParentsBetweenStopRequests == 0 && shouldStop && shouldStop())
                return false;
            NodeRules::hasWon(parents[i]) ? keep(parents[i]) : expand(parents[i]);
        }
        return true;
    }

    void link(SearchNode& node)
    {
        m_links.push_back({node.parent, {node.type, node.spot}});
        node.parent = static_cast<std::uint32_t>(m_links.size() - 1);
    }

    void expand(SearchNode parent)
    {
        link(parent);
        for (std::size_t index = 0; index < kTetrominoCount; ++index) {
            const auto type = static_cast<Tetromino>(index);
            if (const std::optional<SearchNode> taken = m_rules.taking(parent, type)) {
                m_rules.listSpots(*taken, type, m_spots);
                for (const Spot spot : m_spots)
                    add(*taken, {type, spot});
            }
        }
    }

    void add(SearchNode node, KeptPlans::Step step)
    {
        node.earned += m_patience * m_rules.play(node, step.type, step.spot);
        offer(node);
    }

    void offer(SearchNode node)
    {
        const std::uint64_t hash =
            (node.stack.hash() + static_cast<std::uint64_t>(node.hold ? static_cast<int>(*node.hold) + 1 : 0)
             + 8 * std::uint64_t{node.chain} + 1024 * std::uint64_t{node.risen})
            * 0x9e3779b97f4a7c15U;
        Seen& seen = m_seen[(hash >> 40U) & (m_seen.size() - 1)];
        const auto check = static_cast<std::uint32_t>(hash >> 8U);
        if (seen.check == check && seen.earned >= node.earned)
            return;
        seen = {check, node.earned};
        node.value = node.earned + m_patience * m_rules.worthOf(node);
        keep(node);
    }

    void keep(const SearchNode& node)
    {
        if (node.value <= m_threshold)
            return;
        m_children.push_back(node);
        if (m_children.size() == 2 * m_shape.width)
            keepBest();
    }

    void keepBest()
    {
        if (m_children.size() <= m_shape.width)
            return;
        const auto last = m_children.begin() + static_cast<std::ptrdiff_t>(m_shape.width) - 1;
        std::ranges::nth_element(m_children, last, std::greater(), &SearchNode::value);
        m_threshold = last->value;
        m_children.resize(m_shape.width);
    }

    /// Values the best nodes by the mean, over the shapes that may come, of the best move with each. Drops the others.
    void tryUnseenPiece(std::vector<SearchNode>& nodes)
    {
        nodes.resize(std::min(nodes.size(), m_shape.width / kPositionsPerUnseenTrial + 1));
        for (SearchNode& node : nodes) {
            if (NodeRules::hasWon(node))
                continue;
            float sum = 0;
            for (const Tetromino type : m_rules.unseen()) {
                float best = kHopeless / 20;
                m_rules.listSpots(node, type, m_spots);
                for (const Spot spot : m_spots) {
                    SearchNode after = node;
                    const float reward = m_rules.play(after, type, spot);
                    best = std::max(best, reward + m_rules.worthOf(after));
                }
                sum += best;
            }
            node.value = node.earned + m_patience * sum / static_cast<float>(m_rules.unseen().size());
        }
        std::ranges::stable_sort(nodes, std::greater(), &SearchNode::value);
    }

    std::vector<KeptPlans::Step> stepsTo(const SearchNode& node) const
    {
        std::vector<KeptPlans::Step> steps{{node.type, node.spot}};
        for (std::uint32_t index = node.parent; index != 0; index = m_links[index].parent)
            steps.push_back(m_links[index].step);
        std::ranges::reverse(steps);
        return steps;
    }

    /// `nodes` has the best first.
    Choice choiceAmong(const std::vector<SearchNode>& nodes, float forDyingEarly) const
    {
        Choice choice{0, kHopeless, {}, std::vector(m_decisions.size(), kHopeless)};
        if (nodes.empty())
            return choice;
        for (const SearchNode& node : nodes)
            choice.values[node.root] = std::max(choice.values[node.root], node.value + forDyingEarly);
        choice.index = nodes.front().root;
        choice.value = choice.values[choice.index];
        const std::vector<KeptPlans::Step> steps = stepsTo(nodes.front());
        for (const KeptPlans::Step step : std::span(steps).subspan(1))
            choice.continuation.push_back({findTetromino(m_position.rulebook.setup().shapes, step.type).value(),
                                           cellsOf(step.type, step.spot), step.spot.spin});
        return choice;
    }

    void keepPlans(const std::vector<SearchNode>& nodes, std::size_t length, KeptPlans& plans) const
    {
        plans = {m_rules.start().stack, length, {}};
        for (const SearchNode& node : std::span(nodes).first(std::min(nodes.size(), kMostPlansKept))) {
            if (const std::vector<KeptPlans::Step> steps = stepsTo(node); steps.size() == length)
                plans.steps.insert(plans.steps.end(), steps.begin(), steps.end());
        }
    }

    /// Where the plans end whose first move has led to this position.
    std::vector<SearchNode> replayed(const KeptPlans& plans)
    {
        std::vector<SearchNode> ends;
        const SearchNode start = m_rules.start();
        for (std::span rest(plans.steps); plans.length > 2 && !rest.empty(); rest = rest.subspan(plans.length)) {
            Stack stack = plans.start;
            stack.place(rest.front().type, rest.front().spot);
            if (stack != start.stack)
                continue;
            if (const std::optional<SearchNode> end = endOf(start, rest.subspan(1, plans.length - 1)))
                ends.push_back(*end);
        }
        return ends;
    }

    std::optional<SearchNode> endOf(SearchNode node, std::span<const KeptPlans::Step> steps)
    {
        const auto root = std::ranges::find_if(m_rootSteps, [&](KeptPlans::Step step) {
            return step.type == steps.front().type && step.spot == steps.front().spot;
        });
        if (root == m_rootSteps.end())
            return std::nullopt;
        node.root = static_cast<std::uint16_t>(root - m_rootSteps.begin());
        float patience = 1;
        for (const KeptPlans::Step& step : steps) {
            if (&step != steps.data())
                link(node);
            const std::optional<SearchNode> taken = m_rules.taking(node, step.type);
            if (!taken || step.spot.y + node.risen >= m_position.rulebook.setup().size.height)
                return std::nullopt;
            node = *taken;
            node.earned += patience * m_rules.play(node, step.type, step.spot);
            patience *= kPatiencePerPiece;
        }
        return node;
    }

    const Position& m_position;
    std::span<const Decision> m_decisions;
    NodeRules m_rules;
    BeamShape m_shape;
    std::size_t m_depth;
    std::vector<KeptPlans::Step> m_rootSteps;
    std::vector<Link> m_links{1};
    std::vector<SearchNode> m_children;
    std::vector<Seen> m_seen;
    SpotList m_spots;
    float m_threshold = kHopeless;
    float m_patience = 1;
};

} // namespace

std::optional<Choice> searchBeam(const Position& position, std::span<const Decision> decisions, const Weights& weights,
                                 BeamShape shape, const StopRequest& shouldStop, BeamMemory memory)
{
    return Beam(position, decisions, weights, shape).run(shouldStop, memory);
}

} // namespace stackwell
