#pragma once

#include "shape.h"

#include <QColor>
#include <QPainter>
#include <QRectF>

namespace stackwell {

/// A sign on a cell that names its shape without colour. No two shapes of a set have the same.
void paintPattern(QPainter& painter, const QRectF& cell, ShapeId shape, const QColor& ink);

} // namespace stackwell
