#pragma once

#include "rulebook.h"

#include <QRect>

namespace stackwell {

/// Where a board's cells lie in a widget, in device pixels.
struct CellGrid {
    QPoint corner; ///< The top left of the highest row shown.
    int side = 1;
    int framePx = 1;
    int columns = 0;
    int rows = 0; ///< The rows shown: those of the well, and those above it where pieces appear.
    int wellRows = 0;

    /// Returns the grid with the largest cells that fit, centred in `available`.
    static CellGrid fitting(const Rulebook& rulebook, QSize available);

    /// The size includes the frame.
    QSize size() const { return {columns * side + 2 * framePx + 1, rows * side + 2 * framePx + 1}; }
    QRect rectOf(Point cell) const { return {corner + QPoint(cell.x, rows - 1 - cell.y) * side, QSize(side, side)}; }
    QRect rectOf(Bounds cells) const
    {
        return rectOf(Point{cells.left, cells.top}) | rectOf(Point{cells.right, cells.bottom});
    }
    QRect rectOfRow(int y) const { return rectOf(Bounds{0, y, columns - 1, y}); }
    QRect well() const { return rectOf(Bounds{0, 0, columns - 1, wellRows - 1}); }
    /// The outer edge of the frame. If rows are shown above the well, it is open at the top.
    QRect frame() const { return well().adjusted(-framePx, rows > wellRows ? 0 : -framePx, framePx + 1, framePx + 1); }
    std::optional<Point> cellAt(QPoint pixel) const;

    bool operator==(const CellGrid&) const = default;
};

} // namespace stackwell
