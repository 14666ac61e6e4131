#include "puzzle_source.h"

#include "goal_search.h"

#include <algorithm>

namespace stackwell {

namespace {

constexpr std::size_t kPiecesDealt = 49;
constexpr int kPiecesOfPerfectClear = 10;
constexpr int kMostPiecesToGoal = 21;
constexpr std::size_t kUsualSearchWidth = 10;
constexpr std::size_t kSearchWidthForRareGoal = 20;

/// How a game begins, before the engine goes for the goal.
struct GameOpening {
    int garbageRows = 0;
    int messinessPercent = 0;
    int pieces = 0;
    Range openColumns{-1, -1}; ///< They are left free, as a well.
};

GameOpening openingFor(PuzzleTheme theme, int length, Random& random)
{
    // The draws stand apart, because the order in which a compiler evaluates arguments is its own choice.
    const int garbageRows = random.below(3) == 0 ? 0 : 1 + random.below(5);
    const int pieces = 5 + random.below(9);
    const int width = theme == PuzzleTheme::Quad ? 1 : 2 + random.below(3);
    const int left = std::array{0, kStackWidth - width, random.below(kStackWidth - width)}.at(random.below(3));
    switch (theme) {
    case PuzzleTheme::PerfectClear:
        return {};
    case PuzzleTheme::Dig:
        return {length + 1 + garbageRows / 2, 90, 0};
    case PuzzleTheme::Quad:
        return {garbageRows / 2, 20, pieces / 2, {left, left}};
    case PuzzleTheme::Combo:
        return {garbageRows / 2, 20, length + pieces / 2 + 2, {left, left + width - 1}};
    default:
        return {garbageRows == 0 ? 0 : garbageRows + 2, 30, pieces + 2};
    }
}

std::vector<Tetromino> dealBags(Random& random)
{
    using enum Tetromino;
    std::vector<Tetromino> queue;
    for (std::vector bag{I, O, T, J, L, S, Z}; queue.size() < kPiecesDealt;) {
        random.shuffle(bag);
        queue.insert(queue.end(), bag.begin(), bag.end());
    }
    return queue;
}

/// Looks at no piece but the two that can be played, so that the stack is as uneven as a person's.
std::optional<SpotMove> plainMove(const GoalProblem& problem, Range openColumns)
{
    std::optional<SpotMove> best;
    float bestWorth = 0;
    for (const Tetromino type : problem.choicesIn(problem.start)) {
        SpotList spots;
        problem.listSpots(problem.start, type, spots);
        for (const Spot spot : spots) {
            Stack stack = problem.start.stack;
            stack.fill(type, spot);
            bool keepsWell = true;
            for (int x = std::max(0, openColumns.min); x <= openColumns.max; ++x) {
                keepsWell = keepsWell && stack.columns[x] == problem.start.stack.columns[x];
                // The well is no fault of the surface.
                stack.columns[x] = stack.columns[openColumns.min > 0 ? openColumns.min - 1 : openColumns.max + 1];
            }
            const float worth =
                kernels().evaluate(stack, weightsFor(Aim::Sound, {}), {0}) - static_cast<float>(spot.y) / 2;
            if (keepsWell && stack.height() < kStandardStartRow && (!best || worth > bestWorth)) {
                best = {type, spot};
                bestWorth = worth;
            }
        }
    }
    return best;
}

} // namespace

Goal goalOf(PuzzleTheme theme, int amount)
{
    using enum Deed;
    const Deed deed = std::array{SpinDoubles, SpinTriples, Quads, PerfectClears, Combo, GarbageRows}.at(
        static_cast<std::size_t>(theme));
    Goal goal;
    goal.needs[deed] = deed == Combo || deed == GarbageRows ? amount : 1;
    return goal;
}

std::optional<SourceGame> playSourceGame(PuzzleTheme theme, int length, const Setup& setup, Random& random)
{
    const GameOpening opening = openingFor(theme, length, random);
    SourceGame source{Board(Rulebook(setup).fullSize())};
    for (int row = 0, hole = random.below(kStackWidth); row < opening.garbageRows; ++row) {
        source.board.raise(garbageRow(kStackWidth, hole));
        if (random.below(100) < opening.messinessPercent)
            hole = (hole + 1 + random.below(kStackWidth - 1)) % kStackWidth;
    }

    GoalProblem problem{goalOf(theme, theme == PuzzleTheme::Dig ? opening.garbageRows - 1 : length),
                        GoalState::of(source.board), dealBags(random)};
    for (int piece = 0; piece < opening.pieces; ++piece) {
        std::optional<SpotMove> move = plainMove(problem, opening.openColumns);
        if (!move)
            return std::nullopt;
        problem.take(problem.start, move->type);
        problem.place(problem.start, *move);
        playMove(source.board, *move, setup);
    }

    problem.start.done = {};
    problem.goal.pieceLimit = theme == PuzzleTheme::PerfectClear ? kPiecesOfPerfectClear : kMostPiecesToGoal;
    const bool isRare = theme == PuzzleTheme::PerfectClear || theme == PuzzleTheme::SpinTriple;
    GoalFindings found = searchForGoal(problem, isRare ? kSearchWidthForRareGoal : kUsualSearchWidth);
    source.moves = std::move(found.moves);
    return found.solutions > 0 ? std::optional(std::move(source)) : std::nullopt;
}

void playMove(Board& board, SpotMove move, const Setup& setup)
{
    for (const Point cell : cellsOf(move.type, move.spot))
        board.set(cell, Cell(shapeOf(setup, move.type)));
    board.removeRows(board.fullRows());
}

} // namespace stackwell
