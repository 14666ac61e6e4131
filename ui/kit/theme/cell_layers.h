#pragma once

#include "cell_style.h"
#include "joins.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace stackwell {

/// Converts a percentage of the cell to whole pixels, so that edges are sharp. A non-zero length is at least one pixel.
qreal pixelsOf(int percent, const QRectF& body);

/// Paints one layer of a cell style. A layer that nearly fills the cell runs on into the joined cells, so the painter
/// must be clipped to this one.
void paintLayer(QPainter& painter, const QRectF& body, const CellLayer& layer, const QColor& color, Joins joins);

} // namespace stackwell
