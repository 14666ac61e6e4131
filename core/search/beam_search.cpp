#include "beam_search.h"

#include "kernels.h"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

namespace stackwell {

namespace {

constexpr int kHiddenFromRow = 20;
constexpr std::size_t kParentsBetweenStopRequests = 16;
/// Later rewards are discounted by this factor for each piece, because an earlier reward is more certain.
constexpr float kPatiencePerPiece = 0.985F;

struct Node {
    Stack stack;
    float earned = 0; ///< The rewards of the moves that led here.
    float value = 0;  ///< `earned`, plus what the stack is worth.
    std::uint16_t root = 0;
    std::uint8_t drawn = 0; ///< How much of the queue is used up.
    std::optional<Tetromino> hold{};
    std::int8_t combo = kNoCombo;
    bool backToBack = false;
    std::uint8_t incoming = 0;
};

class Beam {
public:
    Beam(const Position& position, const Weights& weights, std::size_t width)
        : m_position(position)
        , m_weights(weights)
        , m_width(width)
        , m_seen(std::bit_ceil(width * 32))
    {
        m_queue.push_back(typeOf(position.piece.piece.shape));
        for (const ShapeId shape : position.next)
            m_queue.push_back(typeOf(shape));
        m_children.reserve(2 * width);
    }

    std::optional<Choice> run(std::span<const Decision> decisions, const StopRequest& shouldStop)
    {
        addRoots(decisions);
        Choice best{0, kHopeless};
        std::vector<Node> parents;
        // `depth` counts pieces placed. A node that held into an empty slot has drawn one more than that from the
        // queue.
        for (std::size_t depth = 1; !m_children.empty(); ++depth) {
            keepBest();
            std::swap(parents, m_children);
            std::ranges::sort(parents, std::greater(), &Node::value);
            const bool isLast = depth == m_queue.size();
            best = {parents.front().root, parents.front().value + (isLast ? 0 : kHopeless / 2)};
            m_children.clear();
            m_threshold = kHopeless;
            m_patience *= kPatiencePerPiece;
            std::ranges::fill(m_seen, Seen());
            for (std::size_t i = 0; i < parents.size() && !isLast; ++i) {
                if (i % kParentsBetweenStopRequests == 0 && shouldStop && shouldStop())
                    return std::nullopt;
                expand(parents[i]);
            }
        }
        return best;
    }

private:
    struct Seen {
        std::uint32_t check = 0;
        /// Starts low, so that an unused entry is not mistaken for the empty board, whose hash is 0.
        float earned = kHopeless;
    };

    Tetromino typeOf(ShapeId shape) const { return tetrominoOf(m_position.rulebook.setup().shapes[shape]).value(); }

    void addRoots(std::span<const Decision> decisions)
    {
        Node start{Stack::of(m_position.board)};
        if (m_position.hold)
            start.hold = typeOf(*m_position.hold);
        start.combo = static_cast<std::int8_t>(std::min(m_position.combo, 99));
        start.backToBack = m_position.backToBack;
        start.incoming = static_cast<std::uint8_t>(std::min(m_position.incomingRows, kStackRows));
        for (const Decision& decision : decisions) {
            const Piece& piece = decision.placement.piece;
            // An upright I can have its origin inside the left wall, which a Spot cannot store. Use the other upright
            // orientation, which covers the same cells from column 0.
            const bool isInWall = piece.origin.x < 0;
            const Spot spot{isInWall ? Orientation::Left : piece.orientation,
                            static_cast<std::uint8_t>(isInWall ? 0 : piece.origin.x),
                            static_cast<std::uint8_t>(piece.origin.y), decision.placement.spin};
            add(decision.holds ? afterHolding(start) : afterDrawing(start), typeOf(piece.shape), spot);
            ++start.root;
        }
    }

    static Node afterDrawing(Node node)
    {
        ++node.drawn;
        return node;
    }

    Node afterHolding(Node node) const
    {
        const bool wasEmpty = !node.hold;
        node.hold = node.drawn < m_queue.size() ? std::optional(m_queue[node.drawn]) : std::nullopt;
        node.drawn = static_cast<std::uint8_t>(node.drawn + (wasEmpty ? 2 : 1));
        return node;
    }

    void expand(const Node& parent)
    {
        const std::optional<Tetromino> current =
            parent.drawn < m_queue.size() ? std::optional(m_queue[parent.drawn]) : std::nullopt;
        if (current)
            addAll(afterDrawing(parent), *current);
        if (!m_position.rulebook.allows(Action::Hold))
            return;
        if (parent.hold && parent.hold != current)
            addAll(afterHolding(parent), *parent.hold);
        else if (!parent.hold && parent.drawn + 1U < m_queue.size())
            addAll(afterHolding(parent), m_queue[parent.drawn + 1]);
    }

    void addAll(const Node& from, Tetromino type)
    {
        if (!from.stack.fits(type, {kStandardSpawnColumn, kHiddenFromRow}))
            return;
        const bool drops = from.stack.fits(type, {kStandardSpawnColumn, kStandardStartRow});
        m_kernels.generate(from.stack, type, drops ? kStandardStartRow : kHiddenFromRow, m_spots);
        for (const Spot spot : m_spots)
            add(from, type, spot);
    }

    void add(Node node, Tetromino type, Spot spot)
    {
        if (spot.y >= kHiddenFromRow)
            return;
        const int rows = node.stack.place(type, spot);
        node.earned += m_patience * reward(node, type, spot.spin, rows);

        const std::uint64_t hash =
            (node.stack.hash() + static_cast<std::uint64_t>(node.hold ? static_cast<int>(*node.hold) + 1 : 0)
             + (node.backToBack ? 8 : 0))
            * 0x9e3779b97f4a7c15U;
        Seen& seen = m_seen[(hash >> 40U) & (m_seen.size() - 1)];
        const auto check = static_cast<std::uint32_t>(hash >> 8U);
        if (seen.check == check && seen.earned >= node.earned)
            return;
        seen = {check, node.earned};

        node.value = node.earned + m_patience * worthOf(node);
        if (node.value <= m_threshold)
            return;
        m_children.push_back(node);
        if (m_children.size() == 2 * m_width)
            keepBest();
    }

    /// Returns the reward for a move, and updates the node's combo, back-to-back and incoming garbage.
    float reward(Node& node, Tetromino type, Spin spin, int rows) const
    {
        using enum Feature;
        const float waste = type == Tetromino::T && (spin == Spin::None || rows == 0) ? m_weights[WastedT] : 0;
        if (rows == 0) {
            node.combo = kNoCombo;
            return waste;
        }
        const bool isPerfect = node.stack.height() == 0;
        Streaks streaks{node.combo, node.backToBack ? 1 : 0};
        const int attack = m_position.rulebook.attack().pay({rows, spin, isPerfect}, streaks).rows;
        ++node.combo;
        node.backToBack = streaks.difficultClears > 0;
        node.incoming = static_cast<std::uint8_t>(std::max(0, node.incoming - attack));
        const float forAttack = m_weights[Attack] * static_cast<float>(attack);
        if (isPerfect)
            return forAttack + m_weights[PerfectClear];
        if (spin == Spin::Mini)
            return forAttack + m_weights[MiniSpin];
        return forAttack + waste
            + m_weights.after(spin == Spin::Full ? SpinSingle : Single, std::min(rows, spin == Spin::Full ? 3 : 4) - 1);
    }

    float worthOf(const Node& node) const
    {
        const auto holds = [&](Tetromino type, Feature feature) { return node.hold == type ? m_weights[feature] : 0; };
        const auto toCome = std::span(m_queue).subspan(std::min<std::size_t>(node.drawn, m_queue.size()));
        const bool hasT = node.hold == Tetromino::T || std::ranges::count(toCome, Tetromino::T) > 0;
        const int spins = m_weights[Feature::DoubleSlot] > 0 ? (hasT ? 2 : 1) : 0;
        return m_kernels.evaluate(node.stack, m_weights, {spins, node.incoming})
            + (node.backToBack ? m_weights[Feature::BackToBack] : 0) + holds(Tetromino::T, Feature::HeldT)
            + holds(Tetromino::I, Feature::HeldI);
    }

    void keepBest()
    {
        if (m_children.size() <= m_width)
            return;
        const auto last = m_children.begin() + static_cast<std::ptrdiff_t>(m_width) - 1;
        std::ranges::nth_element(m_children, last, std::greater(), &Node::value);
        m_threshold = last->value;
        m_children.resize(m_width);
    }

    const Position& m_position;
    const Weights& m_weights;
    const Kernels& m_kernels = kernels();
    std::size_t m_width;
    std::vector<Tetromino> m_queue; ///< The piece in play comes first.
    std::vector<Node> m_children;
    std::vector<Seen> m_seen;
    SpotList m_spots;
    float m_threshold = kHopeless;
    float m_patience = 1;
};

} // namespace

std::optional<Choice> searchBeam(const Position& position, std::span<const Decision> decisions, const Weights& weights,
                                 std::size_t width, const StopRequest& shouldStop)
{
    return Beam(position, weights, width).run(decisions, shouldStop);
}

} // namespace stackwell
