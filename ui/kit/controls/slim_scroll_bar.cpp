#include "slim_scroll_bar.h"

#include "colors.h"
#include "lettering.h"

#include <QPainter>
#include <QStyle>
#include <QStyleOptionSlider>

namespace stackwell {

SlimScrollBar::SlimScrollBar()
{
    setAttribute(Qt::WA_OpaquePaintEvent, false);
}

QSize SlimScrollBar::sizeHint() const
{
    return {ems(*this, 0.9), QScrollBar::sizeHint().height()};
}

void SlimScrollBar::paintEvent(QPaintEvent* /*event*/)
{
    QStyleOptionSlider option;
    initStyleOption(&option);
    const QRectF handle = style()->subControlRect(QStyle::CC_ScrollBar, &option, QStyle::SC_ScrollBarSlider, this);
    const qreal inset = handle.width() / 3;
    QPainter painter(this);
    paintCard(painter, handle.adjusted(inset, 0, -inset / 2, 0), inset, palette().color(role::kQuietText),
              palette().color(role::kCard));
}

} // namespace stackwell
