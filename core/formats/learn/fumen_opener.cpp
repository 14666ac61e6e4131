#include "fumen_opener.h"

#include "opener_book_format.h"
#include "opener_training.h"

#include <QCoreApplication>

namespace stackwell {

namespace {

constexpr std::size_t kMostDiagramsFromFumen = 48;
constexpr std::size_t kMostMovesFromFumen = 6 * kTetrominoCount;

/// In the order of Tetromino.
constexpr std::array kFumenCellsOfTetrominoes{FumenCell::I, FumenCell::O, FumenCell::T, FumenCell::J,
                                              FumenCell::L, FumenCell::S, FumenCell::Z};

template<typename Predicate>
Squares cellsWhere(const FumenField& field, Predicate isWanted)
{
    Squares cells;
    for (int y = 0; y < kFumenHeight; ++y) {
        for (int x = 0; x < kFumenWidth; ++x) {
            if (isWanted(field.rows[y][x]))
                cells.push_back({x, y});
        }
    }
    return cells;
}

Squares filledCellsOf(const FumenField& field)
{
    return cellsWhere(field, [](FumenCell cell) { return cell != FumenCell::Empty; });
}

Stack stackOf(const Squares& cells)
{
    Stack stack;
    for (const Point cell : cells)
        stack.columns[cell.x] |= rowBit(cell.y);
    return stack;
}

bool isDrawable(const Diagram& diagram)
{
    return !diagram.parts.empty() && diagram.base.fullRows() == 0
        && std::max(diagram.base.height(), boundsOf(diagram.cells()).top + 1) <= kMostDiagramRows
        && diagram.canBeFinished({});
}

/// A fumen has no mark for a spin. A T is taken for one if the other pieces leave it no other way to clear its rows.
void markSpins(Diagram& diagram)
{
    for (std::size_t part = 0; part < diagram.parts.size(); ++part) {
        const Diagram::Placed others = Diagram::Placed().set().reset(part);
        const std::vector<Spot> spots = diagram.spotsFor(part, others);
        const bool clears =
            diagram.stackWith(Diagram::Placed().set()).filledCells() < diagram.stackWith(others).filledCells();
        diagram.parts[part].isSpin =
            clears && !spots.empty() && std::ranges::count(spots, Spin::Full, &Spot::spin) == std::ssize(spots);
    }
}

std::vector<Diagram> diagramsIn(const FumenField& field)
{
    Diagram drawn{stackOf(cellsWhere(field, [](FumenCell cell) { return cell == FumenCell::Gray; })), {}};
    bool isWhole = true;
    for (std::size_t type = 0; type < kTetrominoCount; ++type) {
        const auto isOfType = [type](FumenCell cell) { return cell == kFumenCellsOfTetrominoes[type]; };
        isWhole = isWhole && drawn.addParts(cellsWhere(field, isOfType), static_cast<Tetromino>(type));
    }
    std::vector<Diagram> diagrams =
        isWhole && isDrawable(drawn) ? std::vector{drawn} : buildableTilings(filledCellsOf(field));
    std::erase_if(diagrams, [](const Diagram& diagram) { return !isDrawable(diagram); });
    return diagrams;
}

/// A diagram for each bag's worth of the moves that the first pages make, one after the other.
Opener openerOfMoves(const Fumen& pages)
{
    Opener opener;
    Stack stack = stackOf(filledCellsOf(pages.first().field));
    std::size_t moves = 0;
    for (const FumenPage& page : pages) {
        if (!page.piece || !page.locks || stackOf(filledCellsOf(page.field)) != stack || moves == kMostMovesFromFumen
            || boundsOf(page.piece->cells()).top >= kMostDiagramRows)
            break;
        if (moves++ % kTetrominoCount == 0)
            opener.diagrams.push_back({stack, {}});
        const auto type = static_cast<Tetromino>(std::ranges::find(kFumenCellsOfTetrominoes, page.piece->type)
                                                 - kFumenCellsOfTetrominoes.begin());
        opener.diagrams.back().addMove(type, page.piece->cells());
        stack = stackOf(filledCellsOf(page.fieldAfter()));
    }
    opener.diagrams.erase(std::ranges::find_if_not(opener.diagrams, isDrawable), opener.diagrams.end());
    return moves > 1 ? opener : Opener();
}

/// Without a payoff, a try would end with the first diagram.
Goal payoffOf(const Opener& opener)
{
    Goal goal;
    Stack stack = opener.diagrams.front().base;
    for (const Diagram& diagram : opener.diagrams) {
        if (diagram.base != stack)
            continue;
        const Stack after = diagram.stackWith(Diagram::Placed().set());
        const int pieces = static_cast<int>(diagram.parts.size());
        goal.needs[Deed::Pieces] += pieces;
        goal.needs[Deed::TSpins] += static_cast<int>(std::ranges::count(diagram.parts, true, &Diagram::Part::isSpin));
        goal.needs[Deed::Lines] +=
            (stack.filledCells() + kCellsInTetromino * pieces - after.filledCells()) / kStackWidth;
        stack = after;
        if (stack == opener.diagrams.front().base)
            break;
    }
    goal.pieceLimit = goal.needs[Deed::Pieces];
    return goal.needs[Deed::TSpins] > 0 || goal.pieceLimit > std::ssize(opener.diagrams.front().parts) ? goal : Goal();
}

} // namespace

Result<Opener> openerFrom(const Fumen& pages)
{
    Opener opener = pages.isEmpty() ? Opener() : openerOfMoves(pages);
    for (const FumenPage& page : opener.diagrams.empty() ? pages.mid(0, kMostDiagramsFromFumen) : Fumen()) {
        if (opener.diagrams.size() < kMostDiagramsFromFumen)
            std::ranges::move(diagramsIn(page.fieldWithPiece()), std::back_inserter(opener.diagrams));
    }
    if (opener.diagrams.empty())
        return Error{QCoreApplication::translate("FumenOpener",
                                                 "no page of this fumen can be built from at most %1 whole pieces")
                         .arg(kMostPiecesInDiagram)};
    std::ranges::for_each(opener.diagrams, markSpins);
    opener.payoff = payoffOf(opener);
    return opener;
}

} // namespace stackwell
