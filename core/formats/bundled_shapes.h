#pragma once

#include "result.h"
#include "shape.h"

#include <QStringList>

namespace stackwell {

/// The words that --shapes takes; the default comes first.
QStringList bundledShapeSetKeys();

/// `key` must be one of bundledShapeSetKeys().
const ShapeSet& bundledShapeSet(const QString& key);
const ShapeSet& tetrominoes();

/// Returns the key of the bundled set that plays exactly like `set`, if there is one.
std::optional<QString> bundledKeyOf(const ShapeSet& set);

/// Loads the bundled set with that key, or else the file of that name.
Result<ShapeSet> loadShapeSet(const QString& keyOrPath);

} // namespace stackwell
