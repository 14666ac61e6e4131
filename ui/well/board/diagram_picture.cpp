#include "diagram_picture.h"

#include "bundled_shapes.h"
#include "lettering.h"
#include "theme.h"

#include <QPainter>
#include <QWidget>

namespace stackwell {

void paintDiagram(QPainter& painter, const QRect& area, const QWidget& widget, const std::vector<Row>& stack,
                  const std::vector<Diagram::Part>& parts, int leastRows)
{
    int rows = std::max(leastRows, static_cast<int>(stack.size()));
    for (const Diagram::Part& part : parts)
        rows = std::max(rows, boundsOf(part.cells).top + 1);
    const qreal scale = widget.devicePixelRatio();
    const int side = std::max(
        1, static_cast<int>(scale * std::min(area.width() / (kStackWidth + 0.4), area.height() / (rows + 0.4))));
    QRect well(0, 0, kStackWidth * side, rows * side);
    well.moveCenter((QRectF(area).center() * scale).toPoint());
    const auto rectOf = [&](Point cell) {
        return QRect(well.left() + cell.x * side, well.top() + (rows - 1 - cell.y) * side, side, side);
    };

    const Look& look = lookOf(widget);
    painter.save();
    useDevicePixels(painter);
    const int margin = side / 5;
    paintCard(painter, well.adjusted(-margin, -margin, margin + 1, margin + 1), margin,
              widget.palette().color(role::kWell), widget.palette().color(role::kEdge));
    for (int y = 0; y < std::ssize(stack); ++y) {
        for (int x = 0; x < kStackWidth; ++x) {
            // Under a solution the stack is grey, so that the two can be told apart.
            if (const Cell cell = stack[y][x]; !cell.isEmpty())
                look.cells().paintCell(painter, rectOf({x, y}),
                                       cell.shape() && parts.empty() ? look.paintOf(tetrominoes(), cell.shape().value())
                                                                     : look.garbage());
        }
    }
    for (const Diagram::Part& part : parts) {
        const CellPaint paint = look.paintOf(tetrominoes(), findTetromino(tetrominoes(), part.type).value());
        for (const Point cell : part.cells)
            look.cells().paintCell(painter, rectOf(cell), paint, part.isSpin ? CellLook::Target : CellLook::Settled,
                                   Joins::within(part.cells, cell));
    }
    painter.restore();
}

} // namespace stackwell
