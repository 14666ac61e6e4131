#pragma once

#include "result.h"
#include "shape.h"

namespace stackwell {

constexpr qint64 kMaxShapeSetBytes = 64 * 1024LL;
constexpr int kMaxShapeNameLength = 16;
constexpr int kMaxShapeSetNameLength = 48;

Result<ShapeSet> parseShapeSet(const QString& text);
QString formatShapeSet(const ShapeSet& set);

/// A set without a name takes the file's.
Result<ShapeSet> readShapeSetFile(const QString& path);

/// What keeps that shape of the set from being played, if anything.
Failure checkShape(const ShapeSet& set, ShapeId id);

/// Offsets from the pivot, in the order that a file gives them. Without a pivot, the most central square is it.
Squares squaresAboutPivot(const Squares& cells, std::optional<Point> pivot);

/// For a shape that was given no colour.
Rgb defaultShapeColor(ShapeId id);

/// Eight hex digits that change with anything that changes play: outlines, pivots and frequencies.
QString fingerprint(const ShapeSet& set);

} // namespace stackwell
