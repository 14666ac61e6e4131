#pragma once

#include "colors.h"
#include "random.h"

#include <QBrush>
#include <QImage>
#include <QPainter>
#include <QPolygonF>

#include <functional>

namespace stackwell {

/// The height of a line of hills at each x.
using Skyline = std::function<qreal(qreal)>;

/// A sheet to draw a scene on. It is 100 units high with y pointing down, and x is 0 in the middle.
class Sketch {
public:
    static constexpr qreal kHeight = 100;

    /// `band` holds the rows from `topPx` on, of a picture of that many `pixels`.
    Sketch(QImage& band, int topPx, QSize pixels, Scheme scheme, int step);

    QPainter& painter() { return m_painter; }
    bool isNight() const { return m_scheme == Scheme::Dark; }
    int step() const { return m_step; }
    /// The x of the right edge. The left edge is at its negative.
    qreal edge() const { return m_edge; }
    QRectF all() const { return {-m_edge, 0, 2 * m_edge, kHeight}; }
    QColor pick(QRgb byNight, QRgb byDay) const { return {isNight() ? byNight : byDay}; }

    /// Starts a fixed run of random numbers, so that each part of a scene looks the same every time.
    void seed(int number) { m_random = Random(static_cast<Seed>(number)); }
    qreal between(qreal low, qreal high);
    /// Calls `draw` across the sheet at uneven gaps. A wider sheet shows more, and leaves the middle as it was.
    void scatter(int number, qreal gap, const std::function<void(qreal)>& draw);
    /// Calls `draw` with the origin at `place`, and everything `size` times as large.
    void at(QPointF place, qreal size, const std::function<void()>& draw, qreal turnDegrees = 0);

    /// Fills the sheet with those colours, evenly spaced from the top down to `bottom`.
    void wash(const QList<QColor>& colors, qreal bottom = kHeight);
    void polygon(const QPolygonF& corners, const QBrush& brush);
    void box(const QRectF& area, const QBrush& brush, qreal radius = 0);
    void disc(QPointF center, qreal radius, const QBrush& brush) { oval(center, radius, radius, brush); }
    void oval(QPointF center, qreal radiusX, qreal radiusY, const QBrush& brush);
    void line(const QPolygonF& points, qreal width, const QColor& color);
    void glow(QPointF center, qreal radius, const QColor& color, qreal opacity);
    /// Fills from the skyline to the edge at `toY`.
    void land(const Skyline& skyline, const QBrush& brush, qreal toY = kHeight);

private:
    QPainter m_painter;
    Scheme m_scheme;
    int m_step;
    qreal m_edge;
    Random m_random{Seed{}};
};

QBrush downward(qreal top, const QColor& from, qreal bottom, const QColor& to);
/// Smooth noise from -1 to 1, with a new value at each whole x.
qreal noise(int number, qreal x);
/// Hills around the height `y`. A `roughness` of 0 gives smooth ones, and 1 gives crags.
Skyline hills(int number, qreal y, qreal height, qreal width, qreal roughness = 0);

} // namespace stackwell
