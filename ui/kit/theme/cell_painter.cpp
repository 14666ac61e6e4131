#include "cell_painter.h"

#include "cell_patterns.h"
#include "colors.h"

#include <QPainter>
#include <QPainterPath>
#include <QPolygonF>

namespace stackwell {

namespace {

constexpr int kPixelsPerGapPixel = 22;
constexpr int kSmallestDetailedCellPx = 10;
/// The cache is large enough for every cell of a full set at 3840 x 2160, and small enough to drop the sizes that a
/// resize passed through.
constexpr qsizetype kCachedPixels = 1'500'000;

QColor shaded(const QColor& color, int shadePercent, int opacityPercent)
{
    return faded(mixed(color, shadePercent < 0 ? Qt::black : Qt::white, std::abs(shadePercent) / 100.0),
                 opacityPercent / 100.0);
}

/// Converts a percentage of the cell to whole pixels, so that edges are sharp. A non-zero length is at least one pixel.
qreal pixelsOf(int percent, const QRectF& body)
{
    return percent == 0 ? 0 : std::max(1.0, std::round(body.width() * percent / 100));
}

void paintBevel(QPainter& painter, const QRectF& outer, qreal width, const QColor& light, const QColor& shadow)
{
    const QRectF inner = outer.adjusted(width, width, -width, -width);
    const auto facet = [&](QPointF (QRectF::*from)() const noexcept, QPointF (QRectF::*to)() const noexcept,
                           qreal darkness) {
        painter.setBrush(faded(mixed(light, shadow, darkness), light.alphaF()));
        painter.drawPolygon(QPolygonF({(outer.*from)(), (outer.*to)(), (inner.*to)(), (inner.*from)()}));
    };
    facet(&QRectF::topLeft, &QRectF::topRight, 0);
    facet(&QRectF::bottomLeft, &QRectF::topLeft, 0.35);
    facet(&QRectF::topRight, &QRectF::bottomRight, 0.75);
    facet(&QRectF::bottomRight, &QRectF::bottomLeft, 1);
}

void paintLayer(QPainter& painter, const QRectF& body, const CellLayer& layer, const QColor& color)
{
    const auto pixels = [&body](int percent) { return pixelsOf(percent, body); };
    const QRectF area = body.adjusted(pixels(layer.inset.left()), pixels(layer.inset.top()),
                                      -pixels(layer.inset.right()), -pixels(layer.inset.bottom()));
    const QColor top = shaded(color, layer.topShade, layer.opacityPercent);
    const QColor bottom = shaded(color, layer.bottomShade, layer.opacityPercent);
    const qreal line = pixels(layer.line);
    const qreal radius = pixels(layer.radius);
    if (layer.figure == CellLayer::Figure::Bevel) {
        paintBevel(painter, area, line, top, bottom);
        return;
    }
    QPainterPath path;
    path.addRoundedRect(area, radius, radius);
    if (line > 0)
        path.addRoundedRect(area.adjusted(line, line, -line, -line), std::max(0.0, radius - line),
                            std::max(0.0, radius - line));
    QLinearGradient gradient(area.topLeft(), area.bottomLeft());
    gradient.setStops({{0, top}, {1, bottom}});
    painter.fillPath(path, gradient);
}

/// Whether the well shows through the cell. If so, a pattern must stand out from the well, not from the cell's colour.
bool isHollow(const CellStyle& style)
{
    return style.layers.first().opacityPercent < 50 || style.layers.first().line > 0;
}

QColor patternInkOn(const QColor& cell)
{
    return faded(contrastRatio(cell, Qt::black) > 4.5 ? Qt::black : Qt::white, 0.8);
}

} // namespace

void useDevicePixels(QPainter& painter)
{
    painter.setWorldTransform({});
    const QTransform toDevice = painter.deviceTransform();
    painter.setWorldTransform(QTransform::fromTranslate(std::round(toDevice.dx()), std::round(toDevice.dy()))
                              * toDevice.inverted());
}

CellPainter::CellPainter(CellStyle style, const QColor& ink, Outlines outlines)
    : m_style(std::move(style))
    , m_ink(ink)
    , m_outlines(outlines)
    , m_pixmaps(kCachedPixels)
{
}

void CellPainter::paintCell(QPainter& painter, const QRect& cell, CellPaint paint, CellLook look) const
{
    const quint64 pattern = paint.pattern ? indexOf(*paint.pattern) + 1 : 0;
    const quint64 key = quint64{paint.color} << 32U | static_cast<quint64>(cell.width()) << 16U | pattern << 8U
        | static_cast<quint64>(look);
    if (const QPixmap* cached = m_pixmaps.object(key)) {
        painter.drawPixmap(cell.topLeft(), *cached);
        return;
    }
    const QPixmap pixmap = render(cell.width(), paint, look);
    painter.drawPixmap(cell.topLeft(), pixmap);
    m_pixmaps.insert(key, new QPixmap(pixmap), qsizetype{cell.width()} * cell.width());
}

void CellPainter::paintSquares(QPainter& painter, const QRectF& area, qreal maxSide, const Squares& squares,
                               CellPaint paint) const
{
    const qreal scale = painter.device()->devicePixelRatio();
    const Bounds bounds = boundsOf(squares);
    const qreal fitting = std::min({maxSide, area.width() / bounds.width(), area.height() / bounds.height()});
    const int side = std::max(1, static_cast<int>(fitting * scale));
    const QPoint corner = (area.center() * scale - QPointF(bounds.width(), bounds.height()) * side / 2).toPoint();

    painter.save();
    useDevicePixels(painter);
    for (const Point square : squares)
        paintCell(painter, {corner + QPoint(square.x - bounds.left, bounds.top - square.y) * side, QSize(side, side)},
                  paint);
    painter.restore();
}

QPixmap CellPainter::render(int side, CellPaint paint, CellLook look) const
{
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // The gap lies on the top and left, where the grid's lines are.
    const int gap = side > 3 ? std::max(1, side / kPixelsPerGapPixel) : 0;
    const QRectF body(gap, gap, side - gap, side - gap);
    const qreal radius = pixelsOf(m_style.layers.first().radius, body);
    const bool isOutlined = m_outlines == Outlines::All;
    const QColor own(paint.color);

    if (look == CellLook::Ghost) {
        const bool isOnLight = m_ink.lightness() < own.lightness();
        const QColor line = isOnLight ? mixed(own, m_ink, 0.25) : faded(own, 0.7);
        paintCard(painter, body, radius, faded(own, 0.14), isOutlined ? m_ink : line, pixelsOf(6, body));
    } else if (look == CellLook::Target) {
        paintCard(painter, body, radius, faded(own, 0.22), own, pixelsOf(8, body));
    } else if (body.width() < kSmallestDetailedCellPx) {
        paintCard(painter, body, radius / 2, own, Qt::transparent, 0);
    } else {
        for (const CellLayer& layer : m_style.layers)
            paintLayer(painter, body, layer, look == CellLook::Falling ? mixed(own, Qt::white, 0.14) : own);
        if (isOutlined)
            paintCard(painter, body, radius, Qt::transparent, m_ink, pixelsOf(4, body));
        if (paint.pattern)
            paintPattern(painter, body, *paint.pattern, isHollow(m_style) ? m_ink : patternInkOn(own));
    }
    return pixmap;
}

} // namespace stackwell
