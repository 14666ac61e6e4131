#pragma once

#include "result.h"
#include "shape.h"

#include <QStringList>

namespace stackwell {

/// The words that --shapes takes; the default comes first.
QStringList bundledShapeSetKeys();

/// `key` must be one of those.
const ShapeSet& bundledShapeSet(const QString& key);
const ShapeSet& tetrominoes();

/// The bundled set that plays exactly like this one, if any.
std::optional<QString> bundledKeyOf(const ShapeSet& set);

/// A bundled set by its key, or else the file of that name.
Result<ShapeSet> loadShapeSet(const QString& keyOrPath);

} // namespace stackwell
