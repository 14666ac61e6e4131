#pragma once

#include "geometry.h"

#include <QColor>
#include <QHash>
#include <QPixmap>

#include <cstdint>
class QPainter;

namespace stackwell {

enum class CellLook : std::uint8_t { Settled, Falling, Ghost, Target };

/// Makes the painter count in device pixels from the widget's corner, rounded to a whole pixel. At a fractional
/// scale, anything else leaves seams between cells and blurs them.
void useDevicePixels(QPainter& painter);

/// Draws cells from vectors once for each colour and size, and from pixmaps after that.
class CellPainter {
public:
    /// `cell` is a square, in device pixels.
    void paintCell(QPainter& painter, const QRect& cell, const QColor& color, CellLook look = CellLook::Settled);
    /// Centred in `area`, with cells as large as fit there but at most `maxSide`. Takes a painter in the widget's
    /// own coordinates.
    void paintSquares(QPainter& painter, const QRectF& area, qreal maxSide, const Squares& squares,
                      const QColor& color);
    /// Call when the sizes in use change.
    void clear() { m_pixmaps.clear(); }

private:
    QHash<quint64, QPixmap> m_pixmaps;
};

} // namespace stackwell
