#include "cell_layers.h"

#include "colors.h"

#include <QImage>
#include <QLinearGradient>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace stackwell {

namespace {

/// A layer that keeps further from any edge is an ornament, which each cell keeps for itself.
constexpr int kLargestJoinedInsetPercent = 15;
constexpr qreal kShadedShareOfJoinedCell = 0.14;

QColor shaded(const QColor& color, int shadePercent, int opacityPercent)
{
    return faded(mixed(color, shadePercent < 0 ? Qt::black : Qt::white, std::abs(shadePercent) / 100.0),
                 opacityPercent / 100.0);
}

QRectF stretched(const QRectF& area, Joins joins, qreal across, qreal down)
{
    return area.adjusted(joins.has({-1, 0}) ? -across : 0, joins.has({0, 1}) ? -down : 0,
                         joins.has({1, 0}) ? across : 0, joins.has({0, -1}) ? down : 0);
}

QPainterPath joinedShape(const QRectF& area, qreal radius, Joins joins, qreal side)
{
    QPainterPath shape;
    shape.setFillRule(Qt::WindingFill);
    shape.addRoundedRect(stretched(area, joins, side, 0), radius, radius);
    if (joins != Joins())
        shape.addRoundedRect(stretched(area, joins, 0, side), radius, radius);
    for (const Point corner : {Point{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        if (joins.has(corner))
            shape.addRect(QRectF(area.center(), QSizeF(corner.x * side, -corner.y * side)).normalized());
    }
    return shape;
}

void paintBevel(QPainter& painter, const QRectF& area, qreal width, const QColor& light, const QColor& shadow,
                Joins joins)
{
    const QRectF outer = stretched(area, joins, area.width(), area.width());
    const QRectF inner = outer.adjusted(width, width, -width, -width);
    const auto facet = [&](const QPolygonF& corners, qreal darkness) {
        painter.setBrush(faded(mixed(light, shadow, darkness), light.alphaF()));
        painter.drawPolygon(corners);
    };
    facet({{outer.topLeft(), outer.topRight(), inner.topRight(), inner.topLeft()}}, 0);
    facet({{outer.bottomLeft(), outer.topLeft(), inner.topLeft(), inner.bottomLeft()}}, 0.35);
    facet({{outer.topRight(), outer.bottomRight(), inner.bottomRight(), inner.topRight()}}, 0.75);
    facet({{outer.bottomRight(), outer.bottomLeft(), inner.bottomLeft(), inner.bottomRight()}}, 1);
    for (const Point corner : {Point{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        if (joins.has(corner) || !joins.has({corner.x, 0}) || !joins.has({0, corner.y}))
            continue;
        // Two facets meet in the inside of a bend.
        const QPointF tip(corner.x < 0 ? area.left() : area.right(), corner.y > 0 ? area.top() : area.bottom());
        const QPointF inward(-corner.x * width, corner.y * width);
        facet({{tip, tip + inward, tip + QPointF(0, inward.y())}}, corner.y > 0 ? 0 : 1);
        facet({{tip, tip + inward, tip + QPointF(inward.x(), 0)}}, corner.x < 0 ? 0.35 : 0.75);
    }
}

/// A joined cell is shaded only near its free edges, or the cells of a piece would show as stripes.
QLinearGradient shading(const QRectF& area, const QColor& top, const QColor& bottom, Joins joins)
{
    QLinearGradient gradient(area.topLeft(), area.bottomLeft());
    const QColor middle = faded(mixed(top, bottom, 0.5), top.alphaF());
    if (joins == Joins())
        gradient.setStops({{0, top}, {1, bottom}});
    else
        gradient.setStops({{0, joins.has({0, 1}) ? middle : top},
                           {kShadedShareOfJoinedCell, middle},
                           {1 - kShadedShareOfJoinedCell, middle},
                           {1, joins.has({0, -1}) ? middle : bottom}});
    return gradient;
}

} // namespace

qreal pixelsOf(int percent, const QRectF& body)
{
    return percent == 0 ? 0 : std::max(1.0, std::round(body.width() * percent / 100));
}

void paintLayer(QPainter& painter, const QRectF& body, const CellLayer& layer, const QColor& color, Joins joins)
{
    const QMargins& inset = layer.inset;
    if (std::max({inset.left(), inset.top(), inset.right(), inset.bottom()}) > kLargestJoinedInsetPercent)
        joins = {};
    const auto pixels = [&body](int percent) { return pixelsOf(percent, body); };
    const QRectF area =
        body.adjusted(pixels(inset.left()), pixels(inset.top()), -pixels(inset.right()), -pixels(inset.bottom()));
    const QColor top = shaded(color, layer.topShade, layer.opacityPercent);
    const QColor bottom = shaded(color, layer.bottomShade, layer.opacityPercent);
    const qreal line = pixels(layer.line);
    const qreal radius = pixels(layer.radius);
    if (layer.figure == CellLayer::Figure::Bevel) {
        paintBevel(painter, area, line, top, bottom, joins);
        return;
    }
    const QPainterPath shape = joinedShape(area, radius, joins, body.width());
    const QBrush brush = shading(area, top, bottom, joins);
    if (line <= 0 || 2 * line >= std::min(area.width(), area.height())) {
        painter.fillPath(shape, brush);
        return;
    }
    // The inside is erased, because subtracting one QPainterPath from another goes wrong where their edges meet.
    QImage ring(painter.window().size(), QImage::Format_ARGB32_Premultiplied);
    ring.fill(Qt::transparent);
    QPainter ringPainter(&ring);
    ringPainter.setRenderHint(QPainter::Antialiasing);
    ringPainter.fillPath(shape, brush);
    ringPainter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
    ringPainter.fillPath(
        joinedShape(area.adjusted(line, line, -line, -line), std::max(0.0, radius - line), joins, 2 * body.width()),
        Qt::black);
    painter.drawImage(0, 0, ring);
}

} // namespace stackwell
