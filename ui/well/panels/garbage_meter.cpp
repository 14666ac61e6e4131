#include "garbage_meter.h"

#include "colors.h"
#include "game_feed.h"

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

void GarbageMeter::paintEvent(QPaintEvent* /*event*/)
{
    if (m_rows == 0)
        return;
    QPainter painter(this);
    const int wellRows = m_model.game().setup().size.height;
    const qreal rowHeight = static_cast<qreal>(height()) / wellRows;
    for (int row = 1; row <= std::min(m_rows, wellRows); ++row)
        painter.fillRect(QRectF(0, height() - row * rowHeight + 1, width(), rowHeight - 1).toRect(),
                         palette().color(role::kDanger));
}

} // namespace stackwell
