#include "shape_canvas.h"

#include "colors.h"
#include "lettering.h"
#include "theme.h"

#include <QKeyEvent>
#include <QMap>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QSizePolicy>

#include <algorithm>
#include <utility>

namespace stackwell {

ShapeCanvas::ShapeCanvas(QWidget* parent)
    : QWidget(parent)
{
    useGamePalette(this);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Drawing grid"));
    setMinimumSize(ems(*this, 18), ems(*this, 18));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ShapeCanvas::setShape(const DraftShape& shape)
{
    m_shape = shape;

    update();
}

QPoint ShapeCanvas::centerOf(Point cell) const
{
    return grid().rectOf(cell).center() / devicePixelRatio();
}

void ShapeCanvas::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintCard(painter, rect(), 0.4 * emOf(*this), palette().color(role::kBackdrop), palette().color(role::kEdge));
    useDevicePixels(painter);
    const CellGrid cells = grid();
    painter.fillRect(cells.well().adjusted(0, 0, 1, 1), palette().color(role::kEdge));
    for (int y = 0; y < cells.rows; ++y) {
        for (int x = 0; x < cells.columns; ++x)
            painter.fillRect(cells.rectOf(Point{x, y}).adjusted(1, 1, 0, 0), palette().color(role::kWell));
    }
    for (const Point cell : m_shape.cells)
        lookOf(*this).cells().paintCell(painter, cells.rectOf(cell), {toColor(m_shape.color).rgb()});

    const qreal side = cells.side;
    if (const std::optional<Point> pivot = m_shape.pivotInUse()) {
        const qreal inset = 0.36 * side;
        paintCard(painter, QRectF(cells.rectOf(*pivot)).adjusted(inset + 1, inset + 1, -inset, -inset), side,
                  palette().color(role::kText), palette().color(role::kWell), side / 22);
    }
    if (hasFocus())
        paintCard(painter, cells.rectOf(m_cursor).adjusted(0, 0, 1, 1), side / 8, Qt::transparent,
                  palette().color(role::kText), std::ceil(side / 24));
}

void ShapeCanvas::mousePressEvent(QMouseEvent* event)
{
    const std::optional<Point> cell = cellUnder(*event);
    if (cell && event->button() == Qt::RightButton) {
        putPivot(*cell);
    } else if (cell && event->button() == Qt::LeftButton) {
        m_strokeFills = !isFilled(*cell);
        mouseMoveEvent(event);
    }
}

void ShapeCanvas::mouseMoveEvent(QMouseEvent* event)
{
    if (const std::optional<Point> cell = cellUnder(*event); cell && m_strokeFills) {
        m_cursor = *cell;
        m_shape.setCell(*cell, *m_strokeFills);
        update();
    }
}

void ShapeCanvas::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(m_strokeFills, {}))
        emit shapeDrawn(m_shape);
}

void ShapeCanvas::keyPressEvent(QKeyEvent* event)
{
    const QMap<int, Point> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, 1}}, {Qt::Key_Down, {0, -1}}};
    if (steps.contains(event->key())) {
        const Point wanted = m_cursor + steps[event->key()];
        m_cursor = {std::clamp(wanted.x, 0, kMaxShapeSideCells - 1), std::clamp(wanted.y, 0, kMaxShapeSideCells - 1)};
        update();
    } else if (event->key() == Qt::Key_Space) {
        m_shape.setCell(m_cursor, !isFilled(m_cursor));
        emit shapeDrawn(m_shape);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        putPivot(m_cursor);
    } else {
        QWidget::keyPressEvent(event);
    }
}

CellGrid ShapeCanvas::grid() const
{
    const QSize pixels = size() * devicePixelRatio();
    CellGrid cells;
    cells.columns = cells.rows = cells.wellRows = kMaxShapeSideCells;
    cells.side = std::max(1, 2 * std::min(pixels.width(), pixels.height()) / (2 * kMaxShapeSideCells + 1));
    cells.corner = QPoint(pixels.width() - cells.side * cells.columns, pixels.height() - cells.side * cells.rows) / 2;
    return cells;
}

std::optional<Point> ShapeCanvas::cellUnder(const QMouseEvent& event) const
{
    return grid().cellAt((event.position() * devicePixelRatio()).toPoint());
}

bool ShapeCanvas::isFilled(Point cell) const
{
    return std::ranges::binary_search(m_shape.cells, cell);
}

void ShapeCanvas::putPivot(Point cell)
{
    m_cursor = cell;
    m_shape.setCell(cell, true);
    m_shape.pivot = cell;
    emit shapeDrawn(m_shape);
}

} // namespace stackwell
