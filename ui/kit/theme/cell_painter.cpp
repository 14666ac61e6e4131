#include "cell_painter.h"

#include "cell_layers.h"
#include "cell_patterns.h"
#include "colors.h"

#include <QPainter>
#include <QPolygonF>

namespace stackwell {

namespace {

constexpr int kPixelsPerGapPixel = 22;
constexpr int kSmallestDetailedCellPx = 10;
/// The cache is large enough for every cell of a full set at 3840 x 2160, and small enough to drop the sizes that a
/// resize passed through.
constexpr qsizetype kCachedPixels = 3'000'000;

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

CellPainter::CellPainter(CellStyle style, const QColor& ink, Outlines outlines, Pieces pieces)
    : m_style(std::move(style))
    , m_ink(ink)
    , m_outlines(outlines)
    , m_pieces(pieces)
    , m_pixmaps(kCachedPixels)
{
}

void CellPainter::paintCell(QPainter& painter, const QRect& cell, CellPaint paint, CellLook look, Joins joins) const
{
    if (m_pieces == Pieces::Loose)
        joins = {};
    const quint64 pattern = paint.pattern ? indexOf(*paint.pattern) + 1 : 0;
    const quint64 key = quint64{paint.color} << 40U | quint64{joins.bits()} << 28U
        | static_cast<quint64>(cell.width()) << 16U | pattern << 8U | static_cast<quint64>(look);
    if (const QPixmap* cached = m_pixmaps.object(key)) {
        painter.drawPixmap(cell.topLeft(), *cached);
        return;
    }
    const QPixmap pixmap = render(cell.width(), paint, look, joins);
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
                  paint, CellLook::Settled, Joins::within(squares, square));
    painter.restore();
}

QPixmap CellPainter::render(int side, CellPaint paint, CellLook look, Joins joins) const
{
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // The gap lies on the top and left, where the grid's lines are.
    const int gap = side > 3 ? std::max(1, side / kPixelsPerGapPixel) : 0;
    const QRectF body(gap, gap, side - gap, side - gap);
    const auto paintPlain = [&](const QColor& color, int linePercent, int opacityPercent) {
        paintLayer(painter, body,
                   {.radius = m_style.layers.first().radius, .line = linePercent, .opacityPercent = opacityPercent},
                   color, joins);
    };
    const bool isOutlined = m_outlines == Outlines::All;
    const QColor own(paint.color);
    if (look == CellLook::Ghost) {
        const bool isOnLight = m_ink.lightness() < own.lightness();
        paintPlain(own, 0, 16);
        paintPlain(isOutlined ? m_ink : mixed(own, m_ink, isOnLight ? 0.25 : 0), 6, isOnLight || isOutlined ? 100 : 75);
    } else if (look == CellLook::Target) {
        paintPlain(own, 0, 22);
        paintPlain(own, 8, 100);
    } else if (body.width() < kSmallestDetailedCellPx) {
        paintPlain(own, 0, 100);
    } else {
        for (const CellLayer& layer : m_style.layers)
            paintLayer(painter, body, layer, look == CellLook::Falling ? mixed(own, Qt::white, 0.14) : own, joins);
        if (isOutlined)
            paintPlain(m_ink, 4, 100);
        if (paint.pattern)
            paintPattern(painter, body, *paint.pattern, isHollow(m_style) ? m_ink : patternInkOn(own));
    }
    return pixmap;
}

} // namespace stackwell
