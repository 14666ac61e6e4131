#include "cell_patterns.h"

#include "geometry.h"

#include <QLineF>
#include <QList>
#include <QPen>
#include <QPointF>
#include <QPolygonF>
#include <Qt>

#include <array>
#include <bitset>
#include <cstdint>

namespace stackwell {

namespace {

enum class Sign : std::uint8_t { Bar, Ring, Triangle, Dot, Plus, Slash, Cross, Diamond };
constexpr std::size_t kSignCount = 8;
/// Shapes after the eighth reuse the signs, and add dots in these corners that number the repetition in binary.
constexpr std::array<QPointF, 3> kRoundDots{{{-1.45, -1.45}, {1.45, 1.45}, {1.45, -1.45}}};
static_assert(kSignCount << kRoundDots.size() >= kMaxShapesInSet);

/// Draws the sign in a square from -1 to 1.
void paintSign(QPainter& painter, Sign sign)
{
    switch (sign) {
    case Sign::Bar:
        painter.drawLine(QLineF(-1, 0, 1, 0));
        break;
    case Sign::Ring:
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(QPointF(), 0.9, 0.9);
        break;
    case Sign::Triangle:
        painter.drawPolygon(QPolygonF({{0, -0.75}, {0.8, 0.65}, {-0.8, 0.65}}));
        break;
    case Sign::Dot:
        painter.drawEllipse(QPointF(), 0.32, 0.32);
        break;
    case Sign::Plus:
        painter.drawLines(QList<QLineF>{{-0.95, 0, 0.95, 0}, {0, -0.95, 0, 0.95}});
        break;
    case Sign::Slash:
        painter.drawLine(QLineF(-0.8, 0.8, 0.8, -0.8));
        break;
    case Sign::Cross:
        painter.drawLines(QList<QLineF>{{-0.8, 0.8, 0.8, -0.8}, {-0.8, -0.8, 0.8, 0.8}});
        break;
    case Sign::Diamond:
        painter.drawPolygon(QPolygonF({{0, -0.9}, {0.9, 0}, {0, 0.9}, {-0.9, 0}}));
        break;
    }
}

} // namespace

void paintPattern(QPainter& painter, const QRectF& cell, ShapeId shape, const QColor& ink)
{
    painter.save();
    painter.translate(cell.center());
    painter.scale(cell.width() / 4.8, cell.width() / 4.8);
    painter.setPen(QPen(ink, 0.48, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    const std::bitset<kRoundDots.size()> round(indexOf(shape) / kSignCount);
    for (std::size_t i = 0; i < round.size(); ++i) {
        if (round[i])
            painter.drawEllipse(kRoundDots.at(i), 0.12, 0.12);
    }
    paintSign(painter, static_cast<Sign>(indexOf(shape) % kSignCount));
    painter.restore();
}

} // namespace stackwell
