#include "garbage_meter.h"

#include "colors.h"
#include "game_feed.h"
#include "lettering.h"
#include "numbers.h"

#include <QPaintEvent>
#include <QPainter>

#include <utility>

namespace stackwell {

GarbageMeter::GarbageMeter(const GameFeed& model, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
{
    const auto refresh = [this] {
        const int waiting = m_model.hasGame() ? m_model.game().field().incoming().rows() : 0;
        if (std::exchange(m_rows, waiting) != waiting)
            update();
    };
    connect(&model, &GameFeed::stepped, this, refresh);
    connect(&model, &GameFeed::gameReplaced, this, refresh);
}

QPointF GarbageMeter::top() const
{
    const int wellRows = m_model.game().setup().size.height;
    return {width() / 2.0, height() * (1 - static_cast<qreal>(std::min(m_rows, wellRows)) / wellRows)};
}

void GarbageMeter::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_model.hasGame())
        return;
    QPainter painter(this);
    painter.fillRect(rect(), palette().color(role::kEdge));
    painter.fillRect(rect().adjusted(1, 1, 0, -1), palette().color(role::kWell));
    // A mark for each row shows an empty meter for what it is.
    const int wellRows = m_model.game().setup().size.height;
    for (int row = 1; row < wellRows; ++row)
        painter.fillRect(width() / 3, height() * row / wellRows, width() / 3 + 1, 1, palette().color(role::kEdge));
    if (m_rows == 0)
        return;
    // The gap keeps the bar apart from the frame, which has the same colour in danger.
    const qreal gap = std::max(2, width() / 7);
    const QRectF bar(QPointF(gap, top().y()), QPointF(width() - gap, height() - 2));
    painter.fillRect(bar, palette().color(role::kDanger));
    for (int row = 1; row < std::min(m_rows, wellRows); ++row)
        painter.fillRect(
            QRectF(bar.left(), std::floor(height() * static_cast<qreal>(wellRows - row) / wellRows), bar.width(), 1),
            palette().color(role::kWell));
    painter.setFont(withPixelSize(styledFont(*this, TextStyle::Strong), 0.75 * width()));
    painter.setPen(palette().color(role::kWell));
    drawFigure(painter, {bar.topLeft() + QPointF(1, 0), QSizeF(bar.width() - 2, width())}, Qt::AlignHCenter,
               formatCount(m_rows));
}

} // namespace stackwell
