#include "cell_grid.h"

namespace stackwell {

namespace {

constexpr int kRowsShownAboveWell = 2;
/// TETR.IO's pieces appear one row higher than ours.
constexpr int kRowsShownAboveImportedWell = 3;
constexpr int kFramePercentOfCell = 42;

} // namespace

CellGrid CellGrid::fitting(const Rulebook& rulebook, QSize available)
{
    const BoardSize visible = rulebook.setup().size;
    const RuleSet& rules = rulebook.rules();
    CellGrid grid;
    grid.columns = visible.width;
    grid.wellRows = visible.height;
    const int above = rulebook.setup().hasRecordedSteps ? kRowsShownAboveImportedWell : kRowsShownAboveWell;
    grid.rows = visible.height + (rules.keepsHiddenSquares ? std::min(rules.hiddenRows, above) : 0);

    for (grid.side = std::max(1, std::min(available.width() / grid.columns, available.height() / grid.rows));;
         --grid.side) {
        grid.framePx = std::max(1, grid.side * kFramePercentOfCell / 100);
        if (grid.side == 1 || grid.size().boundedTo(available) == grid.size())
            break;
    }
    const QSize spare = available - grid.size();
    grid.corner = QPoint(spare.width() / 2 + grid.framePx, spare.height() / 2 + grid.framePx);
    return grid;
}

std::optional<Point> CellGrid::cellAt(QPoint pixel) const
{
    if (!rectOf(Bounds{0, 0, columns - 1, rows - 1}).contains(pixel))
        return std::nullopt;
    const QPoint offset = pixel - corner;
    return Point{offset.x() / side, rows - 1 - offset.y() / side};
}

} // namespace stackwell
