#include "board_brush.h"

#include "board_view.h"
#include "game_model.h"

#include <QMouseEvent>

#include <utility>

namespace stackwell {

BoardBrush::BoardBrush(GameModel& model, BoardView& view)
    : QObject(&view)
    , m_model(model)
    , m_view(view)
{
    view.installEventFilter(this);
    view.setCursor(Qt::CrossCursor);
    connect(&model, &GameModel::gameReplaced, this, [this] { m_stroke.reset(); });
}

void BoardBrush::nextColor()
{
    const std::optional<ShapeId> shape = color().shape();
    const std::size_t next = shape ? indexOf(*shape) + 1 : 0;
    m_color = next < m_model.game().setup().shapes.shapes.size() ? Cell(static_cast<ShapeId>(next)) : Cell::garbage();
    emit colorChanged();
}

bool BoardBrush::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const bool begins = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (event->type() == QEvent::MouseButtonRelease)
        m_stroke.reset();
    if (!(begins || event->type() == QEvent::MouseMove) || !m_model.isRunning())
        return false;
    const auto& mouse = static_cast<QMouseEvent&>(*event);
    const std::optional<Point> cell =
        m_view.picture().grid().cellAt((mouse.position() * m_view.devicePixelRatio()).toPoint());
    if (cell && begins && mouse.button() == Qt::LeftButton)
        beginStroke(*cell);
    else if (cell && begins)
        m_stroke = Stroke{Cell(), *cell};
    if (cell && mouse.buttons() != Qt::NoButton)
        drawTo(*cell);
    return true;
}

void BoardBrush::beginStroke(Point cell)
{
    m_stroke = Stroke{m_model.game().field().board().isFree(cell) ? color() : Cell(), cell};
    drawTo(cell);
}

/// Paints every cell on the way, because a quick mouse skips some.
void BoardBrush::drawTo(Point end)
{
    if (!m_stroke)
        return;
    Stroke& stroke = *m_stroke;
    const Point start = std::exchange(stroke.last, end);
    const Point way = end - start;
    const int steps = std::max({std::abs(way.x), std::abs(way.y), 1});
    for (int step = 1; step <= steps; ++step) {
        const qreal share = static_cast<qreal>(step) / steps;
        const Point cell = start + Point{qRound(way.x * share), qRound(way.y * share)};
        if (m_model.game().field().board().at(cell) != stroke.cell)
            m_model.edit(PaintCell{cell, stroke.cell, std::exchange(stroke.hasPainted, true)});
    }
}

} // namespace stackwell
