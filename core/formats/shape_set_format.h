#pragma once

#include "result.h"
#include "shape.h"

namespace stackwell {

constexpr qint64 kMaxShapeSetBytes = 64 * 1024LL;
constexpr int kMaxShapeNameLength = 16;
constexpr int kMaxShapeSetNameLength = 48;

Result<ShapeSet> parseShapeSet(const QString& text);
QString formatShapeSet(const ShapeSet& set);

/// A set that has no name is named after its file.
Result<ShapeSet> readShapeSetFile(const QString& path);

/// Returns the reason why that shape of the set cannot be played, if there is one.
Failure checkShape(const ShapeSet& set, ShapeId id);

/// Returns the cells as offsets from the pivot: the pivot first, then the rest in reading order. If no pivot is given,
/// the most central cell is used.
Squares squaresAboutPivot(const Squares& cells, std::optional<Point> pivot);

/// Returns the colour for a shape that was not given one.
Rgb defaultShapeColor(ShapeId id);

/// Eight hex digits that change with anything that changes play: outlines, pivots and frequencies.
QString fingerprint(const ShapeSet& set);

} // namespace stackwell
