#include "mistake_puzzles.h"

#include "solution.h"

#include <algorithm>

namespace stackwell {

namespace {

constexpr std::size_t kMostPuzzlesFromGame = 3;
constexpr std::size_t kMostMistakesTriedAsPuzzles = 8;
/// Any more, and nearly any move would do.
constexpr std::size_t kMostAnswersToMistake = 8;
/// An answer that loses less than this is as good as the engine's, for a person.
constexpr float kMostLossOfRightAnswer = 1.0F;
constexpr BeamShape kSearchOfAnswer{16, 3};
constexpr int kHighestStackOfPuzzle = 17;

/// Where a piece could go instead. Empty if the played move is not clearly worse than those.
std::vector<Squares> answersTo(const Position& position, const Decision& best, const Decision& played, Aim aim)
{
    const auto valueOf = [&](const Decision& decision) {
        return search(position, {&decision, 1}, aim == Aim::Dig || aim == Aim::Quads ? aim : Aim::Sound,
                      kSearchOfAnswer)
            .value()
            .value;
    };
    const float least = valueOf(best) - kMostLossOfRightAnswer;
    if (valueOf(played) > least - kMostLossOfRightAnswer)
        return {};
    std::vector<Squares> answers;
    for (const Decision& decision : position.decisions()) {
        Squares cells = position.rulebook.squaresOf(decision.placement.piece);
        std::ranges::sort(cells);
        if (std::ranges::count(answers, cells) == 0 && valueOf(decision) >= least)
            answers.push_back(std::move(cells));
    }
    return answers;
}

/// The position under Modern rules, which reach every place that the older ones do.
Setup setupFrom(const Position& position, Goal goal, const ShapeSet& tetrominoes)
{
    const Setup& played = position.rulebook.setup();
    Setup setup = exerciseSetup(tetrominoes, std::move(goal));
    const auto standard = [&](ShapeId shape) { return shapeOf(setup, typeOf(played, shape)); };
    setup.hold = position.rulebook.allows(Action::Hold);
    setup.kicks = played.kicks;
    setup.versus.attack = played.versus.attack;
    setup.drillGarbage.waitingRows = std::min(position.incomingRows, kWaitingRowsRange.max);
    if (position.hold)
        setup.held = standard(*position.hold);
    setup.queue = {standard(position.piece.piece.shape)};
    std::ranges::transform(position.next, std::back_inserter(setup.queue), standard);
    for (int y = 0; y < position.board.stackHeight(); ++y) {
        Row& row = setup.board.emplace_back();
        for (int x = 0; x < kStackWidth; ++x) {
            const Cell cell = position.board.at({x, y});
            row.push_back(cell.shape() ? Cell(standard(cell.shape().value())) : cell);
        }
    }
    return setup;
}

std::optional<MistakePuzzle> puzzleOf(const ReviewedMove& move, const Position& position, Aim aim,
                                      const ShapeSet& tetrominoes)
{
    const Judgement& judgement = move.judgement.value();
    if (!judgement.finding || judgement.isStall() || !position.suitsFastSearch()
        || position.board.stackHeight() > kHighestStackOfPuzzle)
        return std::nullopt;
    const Finding& finding = *judgement.finding;
    const Decision& best = judgement.line.front();

    Goal goal{.pieceLimit = 1};
    if (finding.reason == Reason::MissedQuad)
        goal.needs[Deed::Quads] = 1;
    else if (finding.reason == Reason::MissedSpin)
        goal.needs[finding.rows == 2 ? Deed::SpinDoubles : Deed::SpinTriples] = 1;
    else
        goal.outlines = answersTo(position, best, move.played.decision(), aim);
    if (!goal.asksForAnything() || goal.outlines.size() > kMostAnswersToMistake)
        return std::nullopt;

    const Rulebook& rulebook = position.rulebook;
    const Diagram guide{
        Stack::of(position.board),
        {{typeOf(rulebook.setup(), best.placement.piece.shape), rulebook.squaresOf(best.placement.piece)}}};
    MistakePuzzle puzzle{{setupFrom(position, std::move(goal), tetrominoes), {guide}},
                         move.played.number,
                         rulebook.squaresOf(move.played.lock.piece),
                         finding};
    puzzle.finding.shape = shapeOf(puzzle.exercise.setup, typeOf(rulebook.setup(), finding.shape));
    return solve(puzzle.exercise) ? std::optional(std::move(puzzle)) : std::nullopt;
}

} // namespace

std::vector<MistakePuzzle> puzzlesFrom(const Review& review, const Timeline& timeline, std::size_t previews,
                                       const ShapeSet& tetrominoes)
{
    std::vector<std::size_t> mistakes = review.mistakes();
    std::ranges::stable_sort(mistakes, std::greater(),
                             [&](std::size_t index) { return review.moves[index].judgement.value().loss; });
    mistakes.resize(std::min(mistakes.size(), kMostMistakesTriedAsPuzzles));

    const Viewpoint viewpoint = Viewpoint::of(timeline, previews);
    std::vector<MistakePuzzle> puzzles;
    for (const std::size_t index : mistakes) {
        const ReviewedMove& move = review.moves[index];
        if (std::optional<MistakePuzzle> puzzle =
                puzzleOf(move, viewpoint.positionIn(timeline.gameAt(move.played.before)), viewpoint.aim, tetrominoes))
            puzzles.push_back(std::move(*puzzle));
        if (puzzles.size() == kMostPuzzlesFromGame)
            break;
    }
    return puzzles;
}

} // namespace stackwell
