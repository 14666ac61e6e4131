#include "effects.h"

#include "colors.h"

#include <QLineF>
#include <QLinearGradient>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace stackwell {

namespace {

constexpr qreal kDragPerSecond = 3.2;
constexpr qreal kStreakSeconds = 0.06;
constexpr int kCometTailDiscs = 14;
/// Smooth edges cost most where they show least: on large sparks, in fast flight.
constexpr qreal kLargestSmoothSparkPx = 9;

} // namespace

void Trail::paint(QPainter& painter, qreal age) const
{
    const qreal left = shareLeft(age);
    QRectF area = m_area;
    area.setTop(area.bottom() - area.height() * left);
    QLinearGradient gradient(area.topLeft(), area.bottomLeft());
    gradient.setStops({{0, faded(m_color, 0)}, {1, faded(m_color, m_color.alphaF() * left)}});
    painter.fillRect(area.toRect(), gradient);
}

QList<QRectF> Beam::areasAt(qreal age) const
{
    const qreal left = shareLeft(age);
    const qreal half = m_row.width() / 2;
    const qreal inner = (half + m_reach) * (1 - left) * (1 - left * left);
    const qreal outer = half + m_reach * (1 - left * left * left);
    const qreal height = m_row.height() * (0.15 + 0.75 * left);
    const QPointF top = m_row.center() - QPointF(0, height / 2);
    return {{top.x() - outer, top.y(), outer - inner, height}, {top.x() + inner, top.y(), outer - inner, height}};
}

void Beam::paint(QPainter& painter, qreal age) const
{
    for (const QRectF& bar : areasAt(age))
        painter.fillRect(bar.toRect(), faded(m_color, 0.85 * shareLeft(age)));
}

QList<QRectF> Sparks::areasAt(qreal age) const
{
    QList<QRectF> areas;
    for (const Spark& spark : m_sparks) {
        const QRectF way(placeOf(spark, age),
                         placeOf(spark, m_kind == Kind::Streaks ? std::max(0.0, age - kStreakSeconds) : age));
        areas.append(way.normalized().adjusted(-spark.size, -spark.size, spark.size, spark.size));
    }
    return areas;
}

void Sparks::paint(QPainter& painter, qreal age) const
{
    const qreal scale = std::min(1.0, (m_kind == Kind::Confetti ? 5 : 1.6) * shareLeft(age));
    const qreal pixelScale = painter.device()->devicePixelRatio();
    for (const Spark& spark : m_sparks) {
        const QPointF place = placeOf(spark, age);
        const qreal radius = 0.7 * spark.size * scale;
        // Each spins at its own pace, which follows from how it was thrown.
        const qreal turnDegrees = age * spark.velocity.x() * 12 / spark.size;
        QPointF along = QLineF::fromPolar(radius, turnDegrees).p2();
        QPointF across(-along.y(), along.x());
        if (m_kind == Kind::Confetti)
            across *= std::cos(9 * age + spark.from.x() + spark.velocity.y());
        painter.setBrush(spark.color);
        painter.setRenderHint(QPainter::Antialiasing, spark.size * pixelScale <= kLargestSmoothSparkPx);
        if (m_kind == Kind::Streaks) {
            const QLineF way(place, placeOf(spark, std::max(0.0, age - kStreakSeconds)));
            along = QLineF::fromPolar(radius, way.angle()).p2();
            across = {-along.y(), along.x()};
            painter.drawConvexPolygon(QPolygonF{{place - along, place + across, way.p2(), place - across}});
        } else {
            painter.drawConvexPolygon(QPolygonF{{place - along, place + across, place + along, place - across}});
        }
    }
}

QPointF Sparks::placeOf(const Spark& spark, qreal age) const
{
    const qreal coasted = (1 - std::exp(-kDragPerSecond * age)) / kDragPerSecond;
    return spark.from + spark.velocity * coasted + QPointF(0, m_gravity * (age - coasted) / kDragPerSecond);
}

/// From the head to the end of the tail.
QList<QRectF> Comet::areasAt(qreal age) const
{
    const QPointF bend = (m_from + m_to) / 2 - QPointF(0, 0.55 * QLineF(m_from, m_to).length());
    QList<QRectF> discs;
    for (int i = 0; i < kCometTailDiscs; ++i) {
        const qreal share = std::max(0.0, 1 - shareLeft(age) - 0.014 * i);
        const QPointF center =
            (1 - share) * (1 - share) * m_from + 2 * share * (1 - share) * bend + share * share * m_to;
        const qreal radius = m_radius * (1 - 0.9 * i / kCometTailDiscs);
        discs.append({center - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)});
    }
    return discs;
}

void Comet::paint(QPainter& painter, qreal age) const
{
    const QList<QRectF> discs = areasAt(age);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(faded(m_color, 0.7));
    for (const QRectF& disc : discs)
        painter.drawEllipse(disc);
    painter.setBrush(Qt::white);
    painter.drawEllipse(discs.first().center(), m_radius / 2, m_radius / 2);
}

} // namespace stackwell
