#pragma once

#include "shape.h"

#include <QColor>
#include <QPainter>
#include <QRectF>

namespace stackwell {

/// Paints a sign that identifies the cell's shape without colour. No two shapes of a set have the same sign.
void paintPattern(QPainter& painter, const QRectF& cell, ShapeId shape, const QColor& ink);

} // namespace stackwell
