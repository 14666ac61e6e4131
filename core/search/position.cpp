#include "position.h"

#include "stack.h"

#include <algorithm>
#include <span>

namespace stackwell {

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
                    field.lastLock() ? field.lastLock()->combo : kNoCombo,
                    field.streaks().difficultClears > 0,
                    field.incoming().rows()};
}

bool Position::isStandard() const
{
    const Setup& setup = rulebook.setup();
    const bool isAllTetrominoes =
        std::ranges::all_of(setup.shapes.shapes, [](const Shape& shape) { return tetrominoOf(shape).has_value(); });
    return setup.rules == RuleSetId::Modern && setup.size == BoardSize{} && isAllTetrominoes
        && board.stackHeight() <= kTallestSearchedStack;
}

std::vector<Decision> Position::decisions() const
{
    std::vector<Decision> all;
    const auto addAll = [&](const TurnResult& from, bool holds) {
        for (Placement& placement :
             findPlacements(board, rulebook.form(from.piece.shape), from, halfTurns, landingOf(rulebook)))
            all.push_back({holds, std::move(placement)});
    };
    addAll(piece, false);
    if (canHold && (hold || !next.empty())) {
        const ShapeId other = hold ? *hold : next.front();
        if (const std::optional<Piece> entered = enteredPiece(board, rulebook, other);
            entered && other != piece.piece.shape)
            addAll({*entered}, true);
    }
    return all;
}

std::optional<Decision> Position::decisionFor(ShapeId shape, const Squares& cells, Spin spin) const
{
    for (const Decision& decision : decisions()) {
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

void Position::followChains(Spin spin, int rows)
{
    combo = rows > 0 ? combo + 1 : kNoCombo;
    backToBack = rows > 0 ? isDifficult(spin, rows) : backToBack;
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
    later.followChains(decision.placement.spin, rows);
    return later;
}

} // namespace stackwell
