#include "puzzles.h"

#include "goal_search.h"
#include "puzzle_source.h"

#include <algorithm>

namespace stackwell {

namespace {

/// The piece in play and five previews show six.
constexpr Range kPiecesOfPuzzle{2, 6};
/// With more, some piece can go almost anywhere.
constexpr int kMostSolutionsOfPuzzle = 14;
/// The narrowest of these that finds a solution stands for how hard it is to see.
constexpr std::array<std::size_t, 5> kSolverWidths{1, 3, 9, 30, 100};

// What each difficulty adds to a rating.
constexpr int kRatingOfEasiest = 640;
constexpr int kRatingPerWidening = 130;
constexpr int kRatingPerHold = 45;
constexpr int kRatingPerTuck = 140;
constexpr int kRatingLostPerSolution = 12;
/// In the order of PuzzleTheme.
constexpr std::array kRatingOfTheme{130, 480, 0, 60, 40, 0};
/// Filling rows for a quad leaves much freedom, and a perfect clear none.
constexpr std::array kRatingPerPiece{220, 210, 130, 260, 210, 190};

/// A puzzle is taken if its rating is this near the wanted one. The margin grows with each try, which bounds the time.
constexpr int kRatingMargin = 60;
constexpr int kRatingMarginPerTry = 25;
/// Few games lead to a T-spin triple, so one that does is cut and shuffled several times.
constexpr int kTriesPerSpinTripleGame = 6;
/// What the holds, tucks and wider searches of a longer puzzle add on average.
constexpr int kUsualExtraPerPiece = 130;

int easiestRatingOf(PuzzleTheme theme)
{
    return kRatingOfEasiest + kRatingOfTheme.at(static_cast<std::size_t>(theme));
}

int usualRatingPerPieceOf(PuzzleTheme theme)
{
    return kRatingPerPiece.at(static_cast<std::size_t>(theme)) + kUsualExtraPerPiece;
}

/// Any theme that has puzzles so easy and so hard.
PuzzleTheme themeFor(int rating, Random& random)
{
    for (;;) {
        const PuzzleTheme theme = kPuzzleThemes.at(random.below(kPuzzleThemes.size()));
        if (ratingsOf(theme).contains(std::clamp(rating, kPuzzleRatings.min, kPuzzleRatings.max)))
            return theme;
    }
}

GoalProblem problemFor(const Board& board, const Goal& goal, const SpotMoves& moves)
{
    GoalProblem problem{goal, GoalState::of(board)};
    for (const SpotMove& move : moves)
        problem.queue.push_back(move.type);
    return problem;
}

/// Nothing if one of the moves cannot be made.
std::optional<GoalState> stateAfter(const Board& board, SpotMoves moves)
{
    const GoalProblem problem = problemFor(board, {}, moves);
    GoalState state = problem.start;
    for (SpotMove& move : moves) {
        SpotList spots;
        problem.listSpots(state, move.type, spots);
        if (std::count(spots.begin(), spots.end(), move.spot) == 0 || !problem.place(state, move))
            return std::nullopt;
    }
    return state;
}

/// Leaves out the moves that the goal can do without.
void tighten(SourceGame& source, const Goal& goal)
{
    for (auto i = std::ssize(source.moves) - 2; i >= 0; --i) {
        SpotMoves fewer = source.moves;
        fewer.erase(fewer.begin() + i);
        if (const std::optional<GoalState> end = stateAfter(source.board, fewer); end && end->done.cover(goal.needs))
            source.moves = std::move(fewer);
    }
}

/// The pieces in an order that hold can put right again, with one to spare.
std::vector<Tetromino> shuffledWithinHold(const std::vector<Tetromino>& played, Random& random)
{
    auto carried = static_cast<Tetromino>(random.below(kTetrominoCount));
    while (std::ranges::count(played, carried) > 0)
        carried = static_cast<Tetromino>(random.below(kTetrominoCount));
    std::vector<Tetromino> queue(played.size() + 1);
    for (std::size_t i = played.size(); i > 0; --i) {
        queue[i] = played[i - 1];
        // Only the spare piece may lie beyond the previews.
        if (random.below(3) > 0 || static_cast<int>(i) == kPiecesOfPuzzle.max)
            std::swap(queue[i], carried);
    }
    queue.front() = carried;
    return queue;
}

Exercise exerciseFor(Setup setup, const Board& board, const GoalProblem& problem, const SpotMoves& moves)
{
    setup.exerciseGoal = problem.goal;
    for (int y = 0; y < board.stackHeight(); ++y) {
        Row& row = setup.board.emplace_back();
        for (int x = 0; x < board.width(); ++x)
            row.push_back(board.at({x, y}));
    }
    for (const Tetromino type : problem.queue)
        setup.queue.push_back(shapeOf(setup, type));
    Diagram guide{problem.start.stack, {}};
    for (const SpotMove& move : moves)
        guide.addMove(move.type, cellsOf(move.type, move.spot));
    return {std::move(setup), {std::move(guide)}};
}

int ratingOf(PuzzleTheme theme, const Solution& solution, int widenings, int solutions)
{
    int rating = easiestRatingOf(theme) + kRatingPerWidening * widenings
        + kRatingPerPiece.at(static_cast<std::size_t>(theme))
            * (static_cast<int>(solution.size()) - kPiecesOfPuzzle.min)
        - kRatingLostPerSolution * (solutions - 1);
    for (const SolutionMove& move : solution) {
        const bool isFinalSpin = &move == &solution.back() && theme <= PuzzleTheme::SpinTriple;
        rating += move.holds ? kRatingPerHold : 0;
        rating += std::ranges::count(move.route, Step::DownToFloor) > 0 && !isFinalSpin ? kRatingPerTuck : 0;
    }
    return std::max(rating, kPuzzleRatings.min) / 10 * 10;
}

/// Cuts a puzzle of at most `length` pieces from the end of the game.
std::optional<Puzzle> puzzleFrom(SourceGame source, PuzzleTheme theme, int length, const Setup& setup, Random& random)
{
    if (theme <= PuzzleTheme::Quad)
        tighten(source, goalOf(theme, 1));
    for (; std::ssize(source.moves) > length; source.moves.erase(source.moves.begin()))
        playMove(source.board, source.moves.front(), setup);
    const int pieces = static_cast<int>(source.moves.size());
    const std::optional<GoalState> end = stateAfter(source.board, source.moves);
    const int amount = end ? end->done[theme == PuzzleTheme::Combo ? Deed::Combo : Deed::GarbageRows] : 0;
    if (pieces < kPiecesOfPuzzle.min || (theme >= PuzzleTheme::Combo && amount < 2))
        return std::nullopt;

    GoalProblem problem = problemFor(source.board, goalOf(theme, amount), source.moves);
    problem.goal.pieceLimit = pieces;
    problem.queue = shuffledWithinHold(problem.queue, random);
    const GoalFindings widest = searchForGoal(problem, kSolverWidths.back());
    if (widest.solutions > kMostSolutionsOfPuzzle || (widest.solutions > 0 && std::ssize(widest.moves) < pieces))
        return std::nullopt;
    int widenings = 0;
    for (; widenings < std::ssize(kSolverWidths); ++widenings) {
        const GoalFindings found =
            widenings + 1 == std::ssize(kSolverWidths) ? widest : searchForGoal(problem, kSolverWidths.at(widenings));
        if (found.solutions > 0) {
            source.moves = found.moves;
            break;
        }
    }

    Exercise exercise = exerciseFor(setup, source.board, problem, source.moves);
    const std::optional<Solution> solution = proven(startedGame(exercise.setup), source.moves);
    if (!solution || std::ssize(*solution) < pieces || !suitsInstantDrop(*solution))
        return std::nullopt;
    return Puzzle{theme, ratingOf(theme, *solution, widenings, std::max(1, widest.solutions)), std::move(exercise),
                  *solution};
}

} // namespace

Range ratingsOf(PuzzleTheme theme)
{
    const int easiest = easiestRatingOf(theme);
    return {easiest - kRatingMargin,
            easiest + usualRatingPerPieceOf(theme) * (kPiecesOfPuzzle.max - kPiecesOfPuzzle.min) + kUsualExtraPerPiece};
}

Puzzle makePuzzle(const PuzzleOrder& order, const ShapeSet& tetrominoes)
{
    Random random(order.seed);
    const int drawn = kPuzzleRatings.min + random.below(kPuzzleRatings.max - kPuzzleRatings.min);
    const PuzzleTheme theme = order.theme.value_or(themeFor(order.rating.value_or(drawn), random));
    const int easiest = easiestRatingOf(theme);
    const int wanted = std::clamp(order.rating.value_or(drawn), ratingsOf(theme).min, ratingsOf(theme).max);
    const Setup setup = exerciseSetup(tetrominoes, {});

    std::optional<Puzzle> nearest;
    std::optional<SourceGame> source;
    const auto distanceOf = [wanted](const Puzzle& puzzle) { return std::abs(puzzle.rating - wanted); };
    for (int tries = 0; !nearest || distanceOf(*nearest) > kRatingMargin + tries * kRatingMarginPerTry; ++tries) {
        const int length = std::clamp(kPiecesOfPuzzle.min
                                          + (wanted - easiest + random.below(usualRatingPerPieceOf(theme)))
                                              / usualRatingPerPieceOf(theme),
                                      kPiecesOfPuzzle.min, kPiecesOfPuzzle.max);
        if (!source || theme != PuzzleTheme::SpinTriple || tries % kTriesPerSpinTripleGame == 0)
            source = playSourceGame(theme, length, setup, random);
        std::optional<Puzzle> puzzle = source ? puzzleFrom(*source, theme, length, setup, random) : std::nullopt;
        if (puzzle && (!nearest || distanceOf(*puzzle) < distanceOf(*nearest)))
            nearest = std::move(puzzle);
    }
    return std::move(*nearest);
}

} // namespace stackwell
