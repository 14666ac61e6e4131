#include "sketch.h"

#include <QLinearGradient>
#include <QRadialGradient>

#include <cmath>

namespace stackwell {

Sketch::Sketch(QImage& band, int topPx, QSize pixels, Scheme scheme, int step)
    : m_painter(&band)
    , m_scheme(scheme)
    , m_step(step)
    , m_edge(kHeight * pixels.width() / pixels.height() / 2)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
    m_painter.setPen(Qt::NoPen);
    m_painter.translate(0, -topPx);
    m_painter.scale(pixels.height() / kHeight, pixels.height() / kHeight);
    m_painter.translate(m_edge, 0);
}

qreal Sketch::between(qreal low, qreal high)
{
    constexpr int kSteps = 10'000;
    return low + (high - low) * m_random.below(kSteps) / kSteps;
}

void Sketch::scatter(int number, qreal gap, const std::function<void(qreal)>& draw)
{
    constexpr qreal kOverhang = 8;
    constexpr int kSeedsPerNumber = 10'000;
    const int count = static_cast<int>((m_edge + kOverhang) / gap) + 1;
    for (int i = -count; i < count; ++i) {
        seed(number * kSeedsPerNumber + i);
        draw((i + between(0, 1)) * gap);
    }
}

void Sketch::at(QPointF place, qreal size, const std::function<void()>& draw, qreal turnDegrees)
{
    m_painter.save();
    m_painter.translate(place);
    m_painter.rotate(turnDegrees);
    m_painter.scale(size, std::abs(size));
    draw();
    m_painter.restore();
}

void Sketch::wash(const QList<QColor>& colors, qreal bottom)
{
    QLinearGradient gradient(0, 0, 0, bottom);
    for (qsizetype i = 0; i < colors.size(); ++i)
        gradient.setColorAt(static_cast<qreal>(i) / static_cast<qreal>(colors.size() - 1), colors[i]);
    m_painter.fillRect(all().adjusted(-1, -1, 1, 1), gradient);
}

void Sketch::polygon(const QPolygonF& corners, const QBrush& brush)
{
    m_painter.setBrush(brush);
    m_painter.drawPolygon(corners, Qt::WindingFill);
}

void Sketch::box(const QRectF& area, const QBrush& brush, qreal radius)
{
    m_painter.setBrush(brush);
    m_painter.drawRoundedRect(area, radius, radius);
}

void Sketch::oval(QPointF center, qreal radiusX, qreal radiusY, const QBrush& brush)
{
    m_painter.setBrush(brush);
    m_painter.drawEllipse(center, radiusX, radiusY);
}

void Sketch::line(const QPolygonF& points, qreal width, const QColor& color)
{
    m_painter.setPen(QPen(color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    m_painter.drawPolyline(points);
    m_painter.setPen(Qt::NoPen);
}

void Sketch::glow(QPointF center, qreal radius, const QColor& color, qreal opacity)
{
    QRadialGradient gradient(center, radius);
    gradient.setStops({{0, faded(color, opacity)},
                       {0.35, faded(color, opacity * 0.4)},
                       {0.7, faded(color, opacity * 0.1)},
                       {1, faded(color, 0)}});
    disc(center, radius, gradient);
}

void Sketch::land(const Skyline& skyline, const QBrush& brush, qreal toY)
{
    constexpr qreal kStride = 0.8;
    const int count = static_cast<int>(m_edge / kStride) + 2;
    QPolygonF corners{{-count * kStride, toY}};
    for (int i = -count; i <= count; ++i)
        corners.append({i * kStride, skyline(i * kStride)});
    corners.append({count * kStride, toY});
    polygon(corners, brush);
}

QBrush downward(qreal top, const QColor& from, qreal bottom, const QColor& to)
{
    QLinearGradient gradient(0, top, 0, bottom);
    gradient.setStops({{0, from}, {1, to}});
    return gradient;
}

qreal noise(int number, qreal x)
{
    const auto valueAt = [number](qreal whole) {
        const qreal scrambled = std::sin(whole * 12.9898 + number * 78.233) * 43758.5453;
        return 2 * (scrambled - std::floor(scrambled)) - 1;
    };
    const qreal whole = std::floor(x);
    const qreal share = x - whole;
    return std::lerp(valueAt(whole), valueAt(whole + 1), share * share * (3 - 2 * share));
}

Skyline hills(int number, qreal y, qreal height, qreal width, qreal roughness)
{
    return [=](qreal x) {
        const qreal detail =
            0.4 * std::abs(noise(number + 1, 2.7 * x / width)) + 0.14 * noise(number + 2, 9 * x / width);
        return y + height * (noise(number, x / width) + roughness * detail);
    };
}

} // namespace stackwell
