#include "perfect_clear.h"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

namespace stackwell {

namespace {

/// This many nodes take about 200 MiB. A search that needs more gives up.
constexpr std::size_t kMostSolverNodes = 1'000'000;

/// Two neighbouring columns with no free cells side by side divide the area permanently, so the free cells on each side
/// must number a multiple of four.
bool canBeFilled(const Stack& stack, int rows)
{
    const Column area = lowestRows(rows);
    int freeCells = 0;
    for (int x = 0; x < kStackWidth; ++x) {
        const Column free = ~stack.columns[x] & area;
        freeCells += std::popcount(free);
        if ((x + 1 == kStackWidth || (free & ~stack.columns[x + 1]) == 0) && freeCells % 4 != 0)
            return false;
    }
    return true;
}

/// Counts edges and overhangs, to order the moves: smooth stacks are the likeliest to lead to a perfect clear.
int roughnessOf(const Stack& stack, int rows)
{
    const Column area = lowestRows(rows);
    int roughness = std::popcount(~stack.columns.front() & area) + std::popcount(~stack.columns.back() & area);
    for (int x = 0; x < kStackWidth; ++x) {
        const Column column = stack.columns[x];
        roughness += 2 * std::popcount(~column & column << 1U);
        roughness += x > 0 ? std::popcount(column ^ stack.columns[x - 1]) : 0;
    }
    return roughness;
}

int freeCellsOf(const Stack& stack, int rows)
{
    return std::accumulate(stack.columns.begin(), stack.columns.end(), 0,
                           [rows](int sum, Column column) { return sum + std::popcount(~column & lowestRows(rows)); });
}

Spot spotOf(Tetromino type, const Squares& cells, Spin spin)
{
    // Of two states that look alike, the one that a Spot uses comes first.
    for (const Orientation orientation :
         {Orientation::Spawn, Orientation::Left, Orientation::Right, Orientation::Reversed}) {
        const Point origin = std::ranges::min(cells) - std::ranges::min(outlineOf(type, indexOf(orientation)));
        const Spot spot{orientation, static_cast<std::uint8_t>(origin.x), static_cast<std::uint8_t>(origin.y), spin};
        if (std::ranges::is_permutation(cellsOf(type, spot), cells))
            return spot;
    }
    throw std::logic_error("These cells are not that tetromino's");
}

/// The fast generator knows only quarter turns, so this asks the plain one.
void generateWithHalfTurns(const Stack& stack, Tetromino type, const Rulebook& rules, SpotList& spots)
{
    Board board(rules.fullSize());
    for (int x = 0; x < kStackWidth; ++x) {
        for (int y = 0; y < heightOf(stack.columns[x]); ++y) {
            if ((stack.columns[x] & rowBit(y)) != 0)
                board.set({x, y}, Cell::garbage());
        }
    }
    const ShapeId shape = findTetromino(rules.setup().shapes, type).value();
    // Starting just above the stack spares the search the empty rows.
    constexpr int kRowsToTurnIn = 3;
    const Piece start{shape, Orientation::Spawn, {rules.form(shape).spawnOrigin.x, stack.height() + kRowsToTurnIn}};
    for (const Placement& placement :
         findPlacements(board, rules.form(shape), {start}, HalfTurns::Allowed, Landing::StaysFree))
        spots.spots.at(spots.count++) = spotOf(type, rules.squaresOf(placement.piece), placement.spin);
}

/// Returns the decisions that play the steps, or nothing if one of them cannot be played in the real game.
std::optional<std::vector<Decision>> decisionsFor(const PerfectClear& steps, const Position& position)
{
    std::optional<Position> now = position;
    now->piece = {
        enteredPiece(position.board, position.rulebook, position.piece.piece.shape).value_or(position.piece.piece)};
    std::vector<Decision> decisions;
    for (const ClearStep& step : steps) {
        const ShapeId shape = findTetromino(position.rulebook.setup().shapes, step.type).value();
        const std::optional<Decision> decision =
            now ? now->decisionFor(shape, cellsOf(step.type, step.spot), step.spot.spin) : std::nullopt;
        if (!decision)
            return std::nullopt;
        decisions.push_back(*decision);
        now = now->after(*decision);
    }
    return decisions;
}

} // namespace

PerfectClearSolver::PerfectClearSolver(const Stack& stack, int rows, std::optional<Rulebook> halfTurnRules)
    : m_halfTurnRules(std::move(halfTurnRules))
    , m_freeCells(freeCellsOf(stack, rows))
    , m_isPossible(stack.height() <= rows && canBeFilled(stack, rows))
{
    nodeOf(stack, rows);
}

std::optional<PerfectClear> PerfectClearSolver::solve(const Pieces& pieces, const StopRequest& shouldStop)
{
    m_pieces = pieces;
    m_shouldStop = shouldStop;
    m_isStopped = false;
    ++m_searchNumber;
    m_steps.clear();
    const auto cellsAtHand = 4 * (std::ssize(pieces.queue) + (pieces.hold ? 1 : 0));
    if (!m_isPossible || cellsAtHand < m_freeCells || !searchFrom(0, 0, pieces.hold))
        return std::nullopt;
    std::ranges::reverse(m_steps);
    return m_steps;
}

PerfectClearSolver::NodeId PerfectClearSolver::nodeOf(const Stack& stack, int rows)
{
    auto key = static_cast<std::uint64_t>(rows);
    for (const Column column : stack.columns)
        key = key << kMostPerfectClearRows | column >> (kStackRows - kMostPerfectClearRows);
    const auto [entry, isNew] = m_ids.try_emplace(key, static_cast<NodeId>(m_nodes.size()));
    if (isNew)
        m_nodes.push_back({stack, rows});
    return entry->second;
}

std::pair<std::uint32_t, std::uint32_t> PerfectClearSolver::edgesOf(NodeId id, Tetromino type)
{
    if (const auto& known = m_nodes[id].edges[static_cast<std::size_t>(type)])
        return *known;
    const Stack stack = m_nodes[id].stack;
    const int rows = m_nodes[id].rows;
    SpotList spots;
    if (m_halfTurnRules)
        generateWithHalfTurns(stack, type, *m_halfTurnRules, spots);
    else
        kernels().generate(stack, type, KickSet::Srs, kStandardStartRow, spots);
    std::vector<std::pair<int, Edge>> edges;
    for (const Spot spot : spots) {
        Stack after = stack;
        const int rowsLeft = rows - after.place(type, spot);
        if (after.height() <= rowsLeft && canBeFilled(after, rowsLeft))
            edges.emplace_back(roughnessOf(after, rowsLeft), Edge{nodeOf(after, rowsLeft), spot});
    }
    std::ranges::stable_sort(edges, {}, &std::pair<int, Edge>::first);
    const auto first = static_cast<std::uint32_t>(m_edges.size());
    for (const auto& rated : edges)
        m_edges.push_back(rated.second);
    m_isStopped = m_isStopped || m_nodes.size() > kMostSolverNodes || (m_shouldStop && m_shouldStop());
    return m_nodes[id].edges[static_cast<std::size_t>(type)].emplace(first, static_cast<std::uint32_t>(m_edges.size()));
}

bool PerfectClearSolver::searchFrom(NodeId id, std::size_t drawn, std::optional<Tetromino> hold)
{
    if (id != 0 && m_nodes[id].stack.height() == 0)
        return true;
    // The node and the held piece determine how much of the queue has been drawn, so `drawn` need not be remembered.
    const std::size_t held = hold ? static_cast<std::size_t>(*hold) : kTetrominoCount;
    if (m_isStopped || std::exchange(m_nodes[id].failedIn[held], m_searchNumber) == m_searchNumber)
        return false;

    const std::span<const Tetromino> queue = m_pieces.queue;
    if (drawn >= queue.size())
        return hold && searchPlacing(id, *hold, drawn + 1, std::nullopt);
    if (searchPlacing(id, queue[drawn], drawn + 1, hold))
        return true;
    if (!m_pieces.mayHold || hold == queue[drawn] || (drawn == 0 && m_pieces.isHoldSpent))
        return false;
    if (hold)
        return searchPlacing(id, *hold, drawn + 1, queue[drawn]);
    return drawn + 1 < queue.size() && queue[drawn + 1] != queue[drawn]
        && searchPlacing(id, queue[drawn + 1], drawn + 2, queue[drawn]);
}

bool PerfectClearSolver::searchPlacing(NodeId id, Tetromino type, std::size_t drawn, std::optional<Tetromino> hold)
{
    const auto [first, end] = edgesOf(id, type);
    for (std::uint32_t i = first; i < end; ++i) {
        if (const Edge edge = m_edges[i]; searchFrom(edge.to, drawn, hold)) {
            m_steps.push_back({type, edge.spot});
            return true;
        }
    }
    return false;
}

std::optional<std::vector<Decision>> findPerfectClear(const Position& position, HalfTurns halfTurns,
                                                      const StopRequest& shouldStop)
{
    const ShapeSet& shapes = position.rulebook.setup().shapes;
    const auto typeOf = [&](ShapeId shape) { return tetrominoOf(shapes[shape]).value(); };
    std::vector<Tetromino> queue{typeOf(position.piece.piece.shape)};
    std::ranges::transform(position.next, std::back_inserter(queue), typeOf);
    // The last two pieces are left out of the search, because in a real game the held piece can come out only while
    // another is in play.
    const PerfectClearSolver::Pieces pieces{
        std::span(queue).first(std::max<std::size_t>(queue.size(), 3) - 2), position.rulebook.allows(Action::Hold),
        position.hold ? std::optional(typeOf(*position.hold)) : std::nullopt, !position.canHold};

    const Stack stack = Stack::of(position.board);
    std::vector<std::optional<Rulebook>> searches{std::nullopt};
    if (halfTurns == HalfTurns::Allowed)
        searches.emplace_back(position.rulebook);
    for (const std::optional<Rulebook>& halfTurnRules : searches) {
        for (int rows = std::max(stack.height(), 1); rows <= kMostPerfectClearRows; ++rows) {
            const std::optional<PerfectClear> steps =
                PerfectClearSolver(stack, rows, halfTurnRules).solve(pieces, shouldStop);
            if (std::optional<std::vector<Decision>> decisions = steps ? decisionsFor(*steps, position) : std::nullopt)
                return decisions;
        }
    }
    return std::nullopt;
}

} // namespace stackwell
