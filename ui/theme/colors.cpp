#include "theme/colors.h"

#include <QPainter>
#include <QWidget>

namespace stackwell {

QPalette gamePalette()
{
    static constexpr std::array<std::pair<QPalette::ColorRole, QRgb>, 16> kColors{{
        {role::kBackdrop, 0x171d33},
        {role::kBackdropFoot, 0x0d1120},
        {role::kWell, 0x080b16},
        {role::kGrid, 0x141a2e},
        {role::kCard, 0x1e2541},
        {role::kLitCard, 0x293257},
        {role::kEdge, 0x353f69},
        {role::kGarbage, 0x69728f},
        {role::kText, 0xf0f3fc},
        {QPalette::Text, 0xf0f3fc},
        {QPalette::ButtonText, 0xf0f3fc},
        {role::kQuietText, 0x9ba6cb},
        {role::kAccent, 0x3fd8f0},
        {role::kOnAccent, 0x071222},
        {role::kDanger, 0xff6b78},
        {role::kGold, 0xffd45c},
    }};
    QPalette palette;
    for (const auto& [colorRole, rgb] : kColors)
        palette.setColor(colorRole, QColor(rgb));
    return palette;
}

QColor toColor(Rgb color)
{
    return {static_cast<QRgb>(color)};
}

QColor mixed(const QColor& from, const QColor& to, qreal share)
{
    const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

QColor faded(QColor color, qreal opacity)
{
    color.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

void paintBackdrop(QPainter& painter, const QWidget& widget)
{
    const int top = -widget.mapTo(widget.window(), QPoint()).y();
    QLinearGradient gradient(0, top, 0, top + widget.window()->height());
    gradient.setColorAt(0, widget.palette().color(role::kBackdrop));
    gradient.setColorAt(1, widget.palette().color(role::kBackdropFoot));
    // At a fractional scale the widget's edge lies inside a pixel, which must be covered too.
    painter.fillRect(widget.rect().adjusted(-1, -1, 1, 1), gradient);
}

void paintCard(QPainter& painter, const QRectF& area, qreal radius, const QColor& fill, const QColor& edge,
               qreal edgeWidth)
{
    const qreal inset = edgeWidth / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(QPen(edge, edgeWidth));
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

} // namespace stackwell
