#include "theme/cell_painter.h"

#include "theme/colors.h"

#include <QPainter>

namespace stackwell {

namespace {

constexpr qreal kCornerShare = 0.13;
constexpr int kPixelsPerGapPixel = 22;
constexpr int kSmallestDetailedCellPx = 10;

QLinearGradient downward(const QRectF& area, const QColor& top, const QColor& bottom)
{
    QLinearGradient gradient(area.topLeft(), area.bottomLeft());
    gradient.setColorAt(0, top);
    gradient.setColorAt(1, bottom);
    return gradient;
}

void drawGhost(QPainter& painter, const QRectF& body, const QColor& color)
{
    const qreal line = std::max(1.0, std::round(body.width() / 16));
    paintCard(painter, body, body.width() * kCornerShare, faded(color, 0.14), faded(color, 0.7), line);
}

/// A tile lit from above: a rim that runs from light to shade, around a face with a soft sheen.
void drawTile(QPainter& painter, const QRectF& body, const QColor& color)
{
    const qreal radius = body.width() * kCornerShare;
    painter.setBrush(downward(body, mixed(color, Qt::white, 0.42), mixed(color, Qt::black, 0.34)));
    painter.drawRoundedRect(body, radius, radius);
    if (body.width() < kSmallestDetailedCellPx)
        return;

    const qreal rim = std::max(1.0, std::round(body.width() / 18));
    const QRectF face = body.adjusted(rim, rim, -rim, -1.5 * rim);
    painter.setBrush(downward(face, mixed(color, Qt::white, 0.1), mixed(color, Qt::black, 0.12)));
    painter.drawRoundedRect(face, radius * 0.7, radius * 0.7);

    const qreal margin = std::round(body.width() * 0.24);
    const QRectF dimple = body.adjusted(margin, margin, -margin, -margin);
    painter.setBrush(downward(dimple, faded(Qt::black, 0.1), faded(Qt::white, 0.16)));
    painter.drawRoundedRect(dimple, radius * 0.6, radius * 0.6);
}

QPixmap renderCell(int side, const QColor& color, CellLook look)
{
    QPixmap pixmap(side, side);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    // The gap lies on the top and left, where the grid's lines are.
    const int gap = side > 3 ? std::max(1, side / kPixelsPerGapPixel) : 0;
    const QRectF body(gap, gap, side - gap, side - gap);
    if (look == CellLook::Ghost)
        drawGhost(painter, body, color);
    else if (look == CellLook::Target)
        paintCard(painter, body, body.width() * kCornerShare, faded(color, 0.22), color,
                  std::max(1.0, std::round(body.width() / 12)));
    else
        drawTile(painter, body, look == CellLook::Falling ? mixed(color, Qt::white, 0.14) : color);
    return pixmap;
}

} // namespace

void useDevicePixels(QPainter& painter)
{
    painter.setWorldTransform({});
    const QTransform toDevice = painter.deviceTransform();
    painter.setWorldTransform(QTransform::fromTranslate(std::round(toDevice.dx()), std::round(toDevice.dy()))
                              * toDevice.inverted());
}

void CellPainter::paintCell(QPainter& painter, const QRect& cell, const QColor& color, CellLook look)
{
    const quint64 key =
        quint64{color.rgb()} << 32U | static_cast<quint64>(cell.width()) << 8U | static_cast<quint64>(look);
    QPixmap& pixmap = m_pixmaps[key];
    if (pixmap.isNull())
        pixmap = renderCell(cell.width(), color, look);
    painter.drawPixmap(cell.topLeft(), pixmap);
}

void CellPainter::paintSquares(QPainter& painter, const QRectF& area, qreal maxSide, const Squares& squares,
                               const QColor& color)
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
                  color);
    painter.restore();
}

} // namespace stackwell
