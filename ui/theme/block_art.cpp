#include "theme/block_art.h"

#include "bundled_shapes.h"
#include "theme/colors.h"

#include <QPainter>

namespace stackwell {

BlockArt::BlockArt(const char* rows)
    : m_rows(QString::fromLatin1(rows).split(u' '))
{
}

BlockArt BlockArt::wordmark()
{
    return BlockArt("ZZZ.LLL.OOO.SSS.I.I.J...J.TTT.T...T.. "
                    "Z....L..O.O.S...I.I.J...J.T...T...T.. "
                    "ZZZ..L..OOO.S...II..J.J.J.TT..T...T.. "
                    "..Z..L..O.O.S...I.I.J.J.J.T...T...T.. "
                    "ZZZ..L..O.O.SSS.I.I..J.J..TTT.TTT.TTT");
}

QSize BlockArt::cells() const
{
    return {static_cast<int>(m_rows.first().size()), static_cast<int>(m_rows.size())};
}

void BlockArt::paint(QPainter& painter, const QRectF& area, const QColor& garbage)
{
    const qreal scale = painter.device()->devicePixelRatio();
    const QSize size = cells();
    const int side =
        std::max(1, static_cast<int>(scale * std::min(area.width() / size.width(), area.height() / size.height())));
    if (std::exchange(m_sidePx, side) != side)
        m_cells.clear();
    const QPoint corner = (area.center() * scale - QPointF(size.width(), size.height()) * side / 2).toPoint();

    painter.save();
    useDevicePixels(painter);
    for (int y = 0; y < size.height(); ++y) {
        for (int x = 0; x < size.width(); ++x) {
            const char letter = m_rows[y][x].toLatin1();
            if (letter == '.')
                continue;
            const std::vector<Shape>& shapes = tetrominoes().shapes;
            const auto shape = std::ranges::find(shapes, std::string(1, letter), &Shape::name);
            m_cells.paintCell(painter, {corner + QPoint(x, y) * side, QSize(side, side)},
                              shape == shapes.end() ? garbage : toColor(shape->color));
        }
    }
    painter.restore();
}

} // namespace stackwell
