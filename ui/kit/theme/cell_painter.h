#pragma once

#include "cell_style.h"
#include "geometry.h"
#include "joins.h"
#include "shape.h"

#include <QCache>
#include <QColor>
#include <QPainter>
#include <QPixmap>
#include <QRect>
#include <QRectF>
#include <QRgb>

#include <cstdint>
#include <optional>

namespace stackwell {

enum class CellLook : std::uint8_t { Settled, Falling, Ghost, Target };

/// What tells one piece's cells from another's.
struct CellPaint {
    QRgb color = 0;
    std::optional<ShapeId> pattern{};

    bool operator==(const CellPaint&) const = default;
};

/// Makes the painter count in device pixels from the widget's corner, rounded to a whole pixel. At a fractional
/// scale, anything else leaves seams between cells and blurs them.
void useDevicePixels(QPainter& painter);

/// Draws cells from vectors once for each colour and size, and from pixmaps after that.
class CellPainter {
public:
    enum class Outlines : std::uint8_t { None, All };
    enum class Pieces : std::uint8_t { Joined, Loose };

    /// `ink` is the colour that stands out most from the well.
    CellPainter(CellStyle style, const QColor& ink, Outlines outlines, Pieces pieces);

    /// `cell` is a square, in device pixels.
    void paintCell(QPainter& painter, const QRect& cell, CellPaint paint, CellLook look = CellLook::Settled,
                   Joins joins = {}) const;
    /// Paints the squares centred in `area`, with cells as large as fit there but at most `maxSide`. The painter must
    /// be in the widget's own coordinates.
    void paintSquares(QPainter& painter, const QRectF& area, qreal maxSide, const Squares& squares,
                      CellPaint paint) const;

private:
    QPixmap render(int side, CellPaint paint, CellLook look, Joins joins) const;

    CellStyle m_style;
    QColor m_ink;
    Outlines m_outlines;
    Pieces m_pieces;
    mutable QCache<quint64, QPixmap> m_pixmaps;
};

} // namespace stackwell
