#pragma once

#include "cell_grid.h"
#include "scene.h"

#include <QPalette>

class QPainter;

namespace stackwell {

/// Paints the walls and the floor of a well, in device pixels. `warning` is how far they have turned red, from 0 to 1.
void paintFrame(QPainter& painter, const CellGrid& grid, const QPalette& palette, Material material, qreal warning = 0);

/// Fades the well's colour out above its rim, so that a new piece never stands on scenery of its own colour. The
/// painter must have a clip.
void paintSpawnBacking(QPainter& painter, const CellGrid& grid, const QPalette& palette);

} // namespace stackwell
