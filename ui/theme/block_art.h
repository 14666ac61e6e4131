#pragma once

#include "theme/cell_painter.h"

#include <QSize>
#include <QStringList>

namespace stackwell {

/// A picture made of cells. Each row is text in which a tetromino's letter gives its colour, `#` garbage and a dot
/// nothing.
class BlockArt {
public:
    /// `rows` are separated by spaces.
    explicit BlockArt(const char* rows);

    static BlockArt wordmark();

    QSize cells() const;
    /// As large as fits, centred.
    void paint(QPainter& painter, const QRectF& area, const QColor& garbage);

private:
    QStringList m_rows;
    CellPainter m_cells;
    int m_sidePx = 0;
};

} // namespace stackwell
