#include "goal_problem.h"

#include "exercise.h"

#include <algorithm>

namespace stackwell {

namespace {

/// Enough for a Sprint.
constexpr int kMostPiecesPlanned = 130;

Column withoutRows(Column column, Column rows)
{
    Stack one{{column}};
    one.remove(rows);
    return one.columns.front();
}

} // namespace

GoalState GoalState::of(const Board& board)
{
    GoalState state{Stack::of(board)};
    for (int y = 0; y < kStackRows; ++y)
        state.garbageRows |= board.holdsGarbage(y) ? rowBit(y) : 0;
    return state;
}

GoalProblem GoalProblem::of(const Game& game)
{
    const Setup& setup = game.setup();
    const Playfield& field = game.field();
    const GoalProgress& progress = field.goalProgress().value();
    GoalProblem problem{
        .goal = setup.exerciseGoal.value(), .mayHold = setup.hold, .kicks = setup.kicks, .attack = setup.versus.attack};
    GoalState& start = problem.start = GoalState::of(field.board());
    start.done = progress.done();
    start.streaks = field.streaks();
    start.waitingRows = field.incoming().rows();
    if (const std::optional<ShapeId> held = field.held())
        start.hold = typeOf(setup, *held);
    start.isHoldSpent = !field.canHold();
    start.needsOutline = !progress.outlines().empty();

    // Pieces past the end of an exercise's own queue are not shown, so no solution may count on them.
    const int piecesLeft =
        problem.goal.pieceLimit ? *problem.goal.pieceLimit - game.tally().pieces : kMostPiecesPlanned;
    const bool seesLastPiece = !setup.queue.empty() && std::ssize(field.next()) < game.rulebook().rules().previews;
    problem.queue = {typeOf(setup, field.piece().value().shape)};
    for (const ShapeId shape :
         field.peek(seesLastPiece ? field.next().size() : std::min(piecesLeft, kMostPiecesPlanned)))
        problem.queue.push_back(typeOf(setup, shape));
    return problem;
}

std::vector<Tetromino> GoalProblem::choicesIn(const GoalState& state) const
{
    std::vector<Tetromino> choices;
    if (state.drawn < queue.size())
        choices.push_back(queue[state.drawn]);
    const std::optional<Tetromino> other =
        state.hold || state.drawn + 1 >= queue.size() ? state.hold : queue[state.drawn + 1];
    if (mayHold && !state.isHoldSpent && other && std::ranges::count(choices, *other) == 0)
        choices.push_back(*other);
    return choices;
}

void GoalProblem::take(GoalState& state, Tetromino type) const
{
    const std::optional<Tetromino> current =
        state.drawn < queue.size() ? std::optional(queue[state.drawn]) : std::nullopt;
    state.drawn += current == type || state.hold ? 1 : 2;
    state.isHoldSpent = false;
    if (current != type)
        state.hold = current;
}

void GoalProblem::listSpots(const GoalState& state, Tetromino type, SpotList& spots) const
{
    spots.count = 0;
    if (state.stack.height() <= kTallestSearchedStack
        && state.stack.fits(type, {kStandardSpawnColumn, kStandardStartRow}))
        kernels().generate(state.stack, type, kicks, kStandardStartRow, spots);
}

bool GoalProblem::place(GoalState& state, SpotMove& move) const
{
    const AttackRules& rules = attackRules(attack);
    const Stack before = state.stack;
    const Column full = state.stack.fill(move.type, move.spot);
    const bool isWedged = (full != 0 || rules.hasSpinsOfAllShapes) && before.holdsFast(move.type, move.spot);
    if (isWedged && rules.hasSpinsOfAllShapes && move.spot.spin == Spin::None)
        move.spot.spin = Spin::Mini;
    const int garbageRows = std::popcount(full & state.garbageRows);
    if (full != 0) {
        state.stack.remove(full);
        state.garbageRows = withoutRows(state.garbageRows, full);
    }
    const Clear clear{std::popcount(full), move.spot.spin, full != 0 && state.stack == Stack(), garbageRows > 0};
    const int sent = rules.pay(clear, state.streaks).rows;
    state.done.add({clear, garbageRows, sent, state.streaks, isWedged});
    state.waitingRows = std::max(0, state.waitingRows - sent);
    return move.spot.y <= kStandardStartRow && !(goal.forbidsRisingGarbage && full == 0 && state.waitingRows > 0)
        && !(goal.forbidsNewHoles && state.stack.holes() > before.holes());
}

bool GoalProblem::isMet(const GoalState& state) const
{
    return !state.needsOutline && state.done.cover(goal.needs)
        && goal.isMetBy(state.done, state.stack.holes(), state.stack.height());
}

} // namespace stackwell
