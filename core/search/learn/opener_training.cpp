#include "opener_training.h"

#include <algorithm>

namespace stackwell {

namespace {

constexpr int kMostDealsTried = 60;
constexpr std::size_t kMostTilings = 24;
constexpr int kMostTilingSteps = 200'000;
/// Each is checked for an order to build it in, which takes much longer than finding it.
constexpr int kMostTilingsChecked = 400;

class Tiler {
public:
    explicit Tiler(std::size_t pieces)
        : m_mostOfShape(static_cast<std::ptrdiff_t>((pieces + kTetrominoCount - 1) / kTetrominoCount))
    {
    }

    const std::vector<Diagram>& found() const { return m_found; }

    void tile(const Squares& cells)
    {
        if (m_found.size() == kMostTilings || m_checksLeft == 0 || --m_stepsLeft < 0)
            return;
        if (cells.empty()) {
            --m_checksLeft;
            if (m_diagram.canBeFinished({}))
                m_found.push_back(m_diagram);
            return;
        }
        for (std::size_t index = 0; index < kTetrominoCount; ++index) {
            if (const auto type = static_cast<Tetromino>(index);
                std::ranges::count(m_diagram.parts, type, &Diagram::Part::type) < m_mostOfShape)
                tileFrom(cells, type);
        }
    }

private:
    void tileFrom(const Squares& cells, Tetromino type)
    {
        using enum Tetromino;
        const std::size_t lookalikes = type == O ? 4 : (type == I || type == S || type == Z ? 2 : 1);
        for (std::size_t turns = 0; turns < kOrientationCount / lookalikes; ++turns) {
            if (const auto cut = cutOut(cells, type, turns)) {
                m_diagram.parts.push_back({type, cut->first});
                tile(cut->second);
                m_diagram.parts.pop_back();
            }
        }
    }

    std::ptrdiff_t m_mostOfShape;
    Diagram m_diagram;
    std::vector<Diagram> m_found;
    int m_stepsLeft = kMostTilingSteps;
    int m_checksLeft = kMostTilingsChecked;
};

} // namespace

OpenerFit::OpenerFit(const Opener& opener)
{
    for (const Diagram& diagram : opener.diagramsWithMirrors()) {
        // One bag builds no more than that.
        if (!opener.beginsWith(diagram) || diagram.parts.size() > kTetrominoCount)
            continue;
        Table& table = m_tables.emplace_back();
        table.diagram = diagram;

        table.placeable.resize(std::size_t{1} << diagram.parts.size());
        for (std::size_t bits = 0; bits < table.placeable.size(); ++bits) {
            for (std::size_t part = 0; part < diagram.parts.size(); ++part)
                table.placeable[bits][part] = !Diagram::Placed(bits)[part] && !diagram.spotsFor(part, bits).empty();
        }
    }
}

bool OpenerFit::fits(std::span<const Tetromino> queue) const
{
    return std::ranges::any_of(m_tables, [&](const Table& table) { return builds(table, {}, queue, std::nullopt); });
}

std::vector<Diagram> OpenerFit::waysFor(std::span<const Tetromino> queue) const
{
    std::vector<Diagram> ways;
    for (const Table& table : m_tables) {
        if (builds(table, {}, queue, std::nullopt))
            ways.push_back(table.diagram);
    }
    return ways;
}

double OpenerFit::buildRate() const
{
    using enum Tetromino;
    std::array bag{I, O, T, J, L, S, Z};
    int orders = 0;
    int fitting = 0;
    do {
        ++orders;
        fitting += fits(bag) ? 1 : 0;
    } while (std::next_permutation(bag.begin(), bag.end()));
    return static_cast<double>(fitting) / orders;
}

bool OpenerFit::builds(const Table& table, Diagram::Placed placed, std::span<const Tetromino> queue,
                       std::optional<Tetromino> hold)
{
    if (placed.count() == table.diagram.parts.size())
        return true;
    const std::optional<Tetromino> current = queue.empty() ? std::nullopt : std::optional(queue.front());
    const std::span<const Tetromino> rest = queue.subspan(current ? 1 : 0);
    for (std::size_t part = 0; part < table.diagram.parts.size(); ++part) {
        if (!table.placeable[placed.to_ulong()][part])
            continue;
        const Diagram::Placed more = Diagram::Placed(placed).set(part);
        if ((table.diagram.parts[part].type == current && builds(table, more, rest, hold))
            || (table.diagram.parts[part].type == hold && builds(table, more, rest, current)))
            return true;
    }
    return !hold && current && builds(table, placed, rest, current);
}

Exercise firstBagExercise(std::span<const Opener> openers, const ShapeSet& tetrominoes)
{
    Goal goal;
    std::vector<Diagram> guides;
    for (const Opener& opener : openers) {
        for (const Diagram& diagram : opener.diagramsWithMirrors()) {
            if (opener.beginsWith(diagram))
                goal.outlines.push_back(guides.emplace_back(diagram).cells());
        }
    }
    Exercise exercise{exerciseSetup(tetrominoes, std::move(goal)), std::move(guides)};
    exercise.setup.board = rowsOf(exercise.guides.front().base);
    return exercise;
}

Exercise openerExercise(const Opener& opener, const ShapeSet& tetrominoes)
{
    Exercise exercise = firstBagExercise({&opener, 1}, tetrominoes);
    Goal& goal = exercise.setup.exerciseGoal.value();
    std::vector<Squares> outlines = std::move(goal.outlines);
    goal = opener.payoff;
    goal.outlines = std::move(outlines);
    exercise.guides = opener.diagramsWithMirrors();
    return exercise;
}

std::optional<Solution> firstBagWith(const Opener& opener, const std::vector<ShapeId>& queue,
                                     const ShapeSet& tetrominoes)
{
    Exercise exercise = firstBagExercise({&opener, 1}, tetrominoes);
    exercise.setup.queue = queue;
    const Game game = startedGame(exercise.setup);
    GoalProblem problem = GoalProblem::of(game);
    problem.queue.resize(std::min(problem.queue.size(), queue.size()));

    const std::optional<SpotMoves> moves = followGuides(problem, exercise.guides, Detours::Forbidden);
    return moves ? proven(game, *moves) : std::nullopt;
}

std::optional<Exercise> withWorkableBags(Exercise exercise, Seed seed)
{
    Random seeds(seed);
    for (int deals = 0; deals < kMostDealsTried; ++deals) {
        exercise.setup.seed = Seed{seeds.next()};
        if (const std::optional<Solution> solution = solve(exercise, Detours::Forbidden);
            solution && suitsInstantDrop(*solution))
            return exercise;
    }
    return std::nullopt;
}

std::vector<Diagram> buildableTilings(const Squares& cells)
{
    if (cells.empty() || cells.size() % kCellsInTetromino != 0
        || cells.size() > kCellsInTetromino * kMostPiecesInDiagram)
        return {};
    Tiler tiler(cells.size() / kCellsInTetromino);
    tiler.tile(cells);
    return tiler.found();
}

} // namespace stackwell
