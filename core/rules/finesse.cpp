#include "finesse.h"

#include "rulebook.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace stackwell {

namespace {

enum class Descent : std::uint8_t { None, ToFloor, ByRows };

/// How far an origin can lie outside the board.
constexpr int kOriginMargin = kMaxShapeSideCells;

/// A search over positions, cheapest first.
class RouteSearch {
public:
    RouteSearch(const Board& board, const Rulebook& rulebook, const TurnResult& target, Fall fall)
        : m_board(board)
        , m_rulebook(rulebook)
        , m_form(rulebook.form(target.piece.shape))
        , m_target(target)
        , m_fall(fall)
    {
        // Orientations that look alike are interchangeable, so find the goal origin in each one that matches the
        // target.
        const Squares& wanted = m_form.squaresAt(target.piece.orientation);
        const Point corner = std::ranges::min(wanted);
        for (std::size_t i = 0; i < kOrientationCount; ++i) {
            const Point offset = corner - std::ranges::min(m_form.squares[i]);
            if (std::ranges::all_of(m_form.squares[i],
                                    [&](Point it) { return std::ranges::find(wanted, it + offset) != wanted.end(); }))
                m_goals[i] = target.piece.origin + offset;
        }
    }

    std::optional<Route> run(Descent descent)
    {
        m_nodes.clear();
        m_fewest.assign(placeCount(), kUnreached);
        const std::size_t first = begin();
        for (int presses = 0; presses <= m_mostPresses; ++presses) {
            // Test all nodes of this cost before adding a press to any. Drops are free, so they may add more nodes of
            // this cost.
            for (std::size_t i = first; i < m_nodes.size(); ++i) {
                if (m_nodes[i].presses == presses && isGoal(m_nodes[i]))
                    return routeTo(i);
                if (m_nodes[i].presses == presses)
                    descendFrom(i, descent);
            }
            for (std::size_t i = first; i < m_nodes.size(); ++i) {
                if (m_nodes[i].presses == presses)
                    pressFrom(i);
            }
        }
        return std::nullopt;
    }

private:
    static constexpr std::uint8_t kUnreached = 255;

    struct Node {
        Piece piece;
        bool hasSpin = false; ///< Whether the target needs a spin and this node has at least that spin.
        int presses = 0;
        std::size_t parent = 0;
        Step step = Step::DownOneRow;
    };

    std::size_t placeCount() const
    {
        return 2 * kOrientationCount * (m_board.width() + 2 * kOriginMargin) * (m_board.height() + 2 * kOriginMargin);
    }

    std::size_t placeOf(const Node& node) const
    {
        const std::size_t cell = (node.piece.origin.y + kOriginMargin) * (m_board.width() + 2 * kOriginMargin)
            + node.piece.origin.x + kOriginMargin;
        return (cell * kOrientationCount + indexOf(node.piece.orientation)) * 2 + (node.hasSpin ? 1 : 0);
    }

    bool isFree(const Piece& piece) const { return fits(m_board, m_form, piece); }
    Piece landed(const Piece& piece) const { return piece.movedBy({0, -dropDistance(m_board, m_form, piece)}); }
    Piece settled(const Piece& piece) const { return m_fall == Fall::Instant ? landed(piece) : piece; }

    /// Adds the first nodes, and returns the index of the one that the search starts from.
    std::size_t begin()
    {
        m_mostPresses = 0;
        Piece piece{m_target.piece.shape, Orientation::Spawn, m_form.spawnOrigin};
        if (m_rulebook.rules().dropsOnEntry && isFree(piece.movedBy(kOneRowDown)))
            piece = piece.movedBy(kOneRowDown);
        if (!isFree(piece))
            return 0;
        m_nodes.push_back({settled(piece)});
        m_fewest[placeOf(m_nodes.back())] = 0;
        // Under a ceiling, a piece must come down before it has room to turn.
        const auto hitsCeiling = [&](const Squares& squares) {
            return m_nodes.back().piece.origin.y + boundsOf(squares).top >= m_board.height();
        };
        while (m_rulebook.rules().hiddenRows == 0 && m_target.piece.orientation != Orientation::Spawn
               && std::ranges::any_of(m_form.squares, hitsCeiling) && isFree(m_nodes.back().piece.movedBy(kOneRowDown)))
            add(m_nodes.size() - 1, Step::DownOneRow, m_nodes.back().piece.movedBy(kOneRowDown));
        return m_nodes.size() - 1;
    }

    bool isGoal(const Node& node) const
    {
        const std::optional<Point>& goal = m_goals[indexOf(node.piece.orientation)];
        if (!goal || goal->x != node.piece.origin.x)
            return false;
        return m_target.spin == Spin::None ? landed(node.piece).origin == goal
                                           : node.hasSpin && node.piece.origin == goal;
    }

    void add(std::size_t parent, Step step, const Piece& piece, Spin spin = Spin::None)
    {
        const Piece resting = settled(piece);
        const bool hasSpin = m_target.spin != Spin::None && spin >= m_target.spin && resting == piece;
        const Node node{resting, hasSpin, m_nodes[parent].presses + pressesOf(step), parent, step};
        if (std::uint8_t& fewest = m_fewest[placeOf(node)]; node.presses < fewest) {
            fewest = static_cast<std::uint8_t>(node.presses);
            m_mostPresses = std::max(m_mostPresses, node.presses);
            m_nodes.push_back(node);
        }
    }

    void descendFrom(std::size_t index, Descent descent)
    {
        const Piece piece = m_nodes[index].piece;
        if (descent == Descent::None || !isFree(piece.movedBy(kOneRowDown)))
            return;
        if (m_nodes[index].step != Step::DownOneRow || m_nodes[index].presses == 0)
            add(index, Step::DownToFloor, landed(piece));
        if (descent == Descent::ByRows)
            add(index, Step::DownOneRow, piece.movedBy(kOneRowDown));
    }

    void pressFrom(std::size_t index)
    {
        const Piece piece = m_nodes[index].piece;
        for (const Direction direction : {Direction::Left, Direction::Right}) {
            Piece slid = piece.movedBy(offsetOf(direction));
            if (!isFree(slid))
                continue;
            add(index, direction == Direction::Left ? Step::TapLeft : Step::TapRight, slid);
            while (isFree(settled(slid).movedBy(offsetOf(direction))))
                slid = settled(slid).movedBy(offsetOf(direction));
            add(index, direction == Direction::Left ? Step::SlideLeft : Step::SlideRight, slid);
        }
        for (const auto& [step, turn] : {std::pair(Step::Clockwise, Turn::Clockwise),
                                         {Step::CounterClockwise, Turn::CounterClockwise},
                                         {Step::HalfTurn, Turn::Half}}) {
            if (const std::optional<TurnResult> result = tryTurn(m_board, m_form, piece, turn))
                add(index, step, result->piece, result->spin);
        }
    }

    Route routeTo(std::size_t index) const
    {
        Route route;
        for (; index > 0; index = m_nodes[index].parent)
            route.insert(route.begin(), m_nodes[index].step);
        return route;
    }

    const Board& m_board;
    const Rulebook& m_rulebook;
    const PieceForm& m_form;
    TurnResult m_target;
    Fall m_fall;
    std::array<std::optional<Point>, kOrientationCount> m_goals;
    std::vector<Node> m_nodes;
    std::vector<std::uint8_t> m_fewest; ///< The fewest presses found so far for each state, indexed by placeOf().
    int m_mostPresses = 0;
};

} // namespace

Action actionOf(Step step)
{
    switch (step) {
    case Step::TapLeft:
    case Step::SlideLeft:
        return Action::Left;
    case Step::TapRight:
    case Step::SlideRight:
        return Action::Right;
    case Step::Clockwise:
        return Action::Clockwise;
    case Step::CounterClockwise:
        return Action::CounterClockwise;
    case Step::HalfTurn:
        return Action::HalfTurn;
    case Step::DownOneRow:
    case Step::DownToFloor:
        break;
    }
    return Action::SoftDrop;
}

int pressesOf(Step step)
{
    if (step == Step::DownOneRow || step == Step::DownToFloor)
        return 0;
    return step == Step::HalfTurn ? 2 : 1;
}

int pressesOf(const Route& route)
{
    return std::accumulate(route.begin(), route.end(), 0, [](int sum, Step step) { return sum + pressesOf(step); });
}

std::optional<Route> bestRoute(const Board& board, const Rulebook& rulebook, const TurnResult& target, Fall fall)
{
    RouteSearch search(board, rulebook, target, fall);
    std::optional<Route> route = search.run(Descent::None);
    for (const Descent descent : {Descent::ToFloor, Descent::ByRows}) {
        if (!route && fall == Fall::Slow)
            route = search.run(descent);
    }
    return route;
}

} // namespace stackwell
