#pragma once

#include "joins.h"
#include "look.h"
#include "shape.h"

#include <QPoint>
#include <QSize>
#include <QStringList>

#include <functional>
#include <optional>

namespace stackwell {

/// A picture made of cells. Each row is text in which a tetromino's letter gives its colour, `#` garbage and a dot
/// nothing. A small letter is drawn as a ghost.
class BlockArt {
public:
    /// `rows` are separated by spaces.
    explicit BlockArt(const char* rows);

    static BlockArt wordmark();

    QSize cells() const;
    /// Paints the picture centred in `area`, as large as fits.
    void paint(QPainter& painter, const QRectF& area, const Look& look) const;
    /// Neighbours with the same letter count as one piece.
    Joins joinsAt(QPoint cell) const;
    /// Visits the filled cells, with coordinates counted from the top left. A garbage cell has no shape.
    void forEachCell(const std::function<void(QPoint, std::optional<ShapeId>)>& visit) const;

private:
    QStringList m_rows;
};

} // namespace stackwell
