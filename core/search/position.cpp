#include "position.h"

#include "stack.h"

#include <algorithm>
#include <iterator>
#include <set>
#include <span>

namespace stackwell {

namespace {

std::vector<ShapeId> bagAfter(const Game& game, std::size_t previews)
{
    const Setup& setup = game.setup();
    if (setup.randomizer != RandomizerKind::Bag || game.rulebook().mode().isPractice || !isTetrominoSet(setup.shapes)
        || setup.queue.size() % kTetrominoCount != 0)
        return {};
    const std::size_t dealt = game.tally().pieces + (game.field().held() ? 2 : 1) + previews;
    const std::size_t left = kTetrominoCount - dealt % kTetrominoCount;
    const std::vector<ShapeId> coming = game.field().peek(previews + left);
    const std::set<ShapeId> shapes(coming.begin() + static_cast<std::ptrdiff_t>(previews),
                                   coming.begin() + static_cast<std::ptrdiff_t>(previews + left));
    // A queue that was given in advance need not be made of bags.
    return shapes.size() == left ? std::vector(shapes.begin(), shapes.end()) : std::vector<ShapeId>();
}

} // namespace

int garbageRowsOf(const Board& board)
{
    int rows = 0;
    while (rows < board.height() && board.holdsGarbage(rows))
        ++rows;
    return rows;
}

std::optional<Position> Position::of(const Game& game, std::size_t previews)
{
    const Playfield& field = game.field();
    const std::optional<Piece>& piece = field.piece();
    if (!piece)
        return std::nullopt;
    const std::span<const ShapeId> next = field.next().first(std::min(previews, field.next().size()));
    return Position{game.rulebook(),
                    field.board(),
                    {*piece, field.spin()},
                    field.held(),
                    field.canHold() && game.rulebook().allows(Action::Hold),
                    {next.begin(), next.end()},
                    field.streaks(),
                    field.incoming().rows(),
                    bagAfter(game, next.size()),
                    game.rulebook().mode().ranking == Ranking::ShortestTime ? field.goalLeft() : std::nullopt};
}

bool Position::isStandard() const
{
    return rulebook.setup().rules == RuleSetId::Modern && suitsFastSearch();
}

bool Position::suitsFastSearch() const
{
    const Setup& setup = rulebook.setup();
    const bool isAllTetrominoes =
        std::ranges::all_of(setup.shapes.shapes, [](const Shape& shape) { return tetrominoOf(shape).has_value(); });
    return setup.size == BoardSize{} && isAllTetrominoes && board.stackHeight() <= kTallestSearchedStack;
}

std::vector<Decision> Position::decisions() const
{
    std::vector<Decision> all = decisions(false);
    std::ranges::move(decisions(true), std::back_inserter(all));
    return all;
}

std::vector<Decision> Position::decisions(bool holds) const
{
    TurnResult from = piece;
    if (holds) {
        if (!canHold || (!hold && next.empty()))
            return {};
        const std::optional<Piece> entered = enteredPiece(board, rulebook, hold ? *hold : next.front());
        if (!entered || entered->shape == piece.piece.shape)
            return {};
        from = {*entered};
    }
    std::vector<Decision> found;
    for (Placement& placement :
         findPlacements(board, rulebook.form(from.piece.shape), from, halfTurns, landingOf(rulebook), gravity))
        found.push_back({holds, std::move(placement)});
    return found;
}

std::optional<Decision> Position::decisionFor(ShapeId shape, const Squares& cells, Spin spin) const
{
    for (const Decision& decision : decisions(shape != piece.piece.shape)) {
        const Placement& placement = decision.placement;
        if (placement.piece.shape == shape && placement.spin == spin
            && std::ranges::is_permutation(rulebook.squaresOf(placement.piece), cells))
            return decision;
    }
    return std::nullopt;
}

Board Position::boardAfter(const Piece& placed, int* rowsCleared) const
{
    Board result = board;
    for (const Point offset : rulebook.form(placed.shape).squaresAt(placed.orientation))
        result.set(placed.origin + offset, Cell(placed.shape));
    const RowSet full = result.fullRows();
    result.removeRows(full);
    if (rowsCleared != nullptr)
        *rowsCleared = static_cast<int>(full.count());
    return result;
}

Clear Position::clearBy(const Placement& placement) const
{
    Board filled = board;
    for (const Point square : rulebook.squaresOf(placement.piece))
        filled.set(square, Cell(placement.piece.shape));
    const RowSet rows = filled.fullRows();
    Clear clear{static_cast<int>(rows.count()), placement.spin};
    for (int y = 0; y < filled.height(); ++y)
        clear.removesGarbage = clear.removesGarbage || (rows[y] && filled.holdsGarbage(y));
    clear.isPerfect = rows.any() && filled.stackHeight() == clear.rows;
    return clear;
}

std::optional<Position> Position::after(const Decision& decision) const
{
    const std::size_t taken = decision.holds && !hold ? 2 : 1;
    if (next.size() < taken)
        return std::nullopt;
    Position later = *this;
    int rows = 0;
    later.board = boardAfter(decision.placement.piece, &rows);
    const std::optional<Piece> entered = enteredPiece(later.board, rulebook, next[taken - 1]);
    if (!entered)
        return std::nullopt;
    later.piece = {*entered};
    later.hold = decision.holds ? piece.piece.shape : hold;
    later.canHold = rulebook.allows(Action::Hold);
    later.next.erase(later.next.begin(), later.next.begin() + static_cast<std::ptrdiff_t>(taken));
    const int attack = rulebook.attack().pay(clearBy(decision.placement), later.streaks).rows;
    later.incomingRows = std::max(0, incomingRows - attack);
    if (rowsToGoal)
        later.rowsToGoal = *rowsToGoal
            - (rulebook.mode().goalKind == GoalKind::Lines ? rows : garbageRowsOf(board) - garbageRowsOf(later.board));
    return later;
}

} // namespace stackwell
