#include "star_row.h"

#include "colors.h"
#include "learning_record.h"
#include "lettering.h"

#include <QPainter>
#include <QStyle>

namespace stackwell {

void StarRow::setStars(int stars)
{
    m_stars = stars;
    setAccessibleName(tr("%Ln star(s)", nullptr, stars));
    update();
}

QSize StarRow::sizeHint() const
{
    return {ems(*this, 3 * kMostStars), ems(*this, 3)};
}

void StarRow::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int kCorners = 10;
    const qreal radius = 0.46 * height();
    QPolygonF star;
    for (int corner = 0; corner < kCorners; ++corner)
        star << QLineF::fromPolar(corner % 2 == 0 ? radius : 0.46 * radius, 90 + corner * 360.0 / kCorners).p2();

    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < kMostStars; ++i) {
        const QRect place = QStyle::visualRect(layoutDirection(), rect(), {i * height(), 0, height(), height()});
        painter.setPen(QPen(palette().color(i < m_stars ? role::kGold : role::kQuietText), height() / 24.0,
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(i < m_stars ? QBrush(kBrightGold) : QBrush());
        painter.drawPolygon(star.translated(QRectF(place).center()));
    }
}

} // namespace stackwell
