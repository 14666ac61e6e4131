#include "block_art.h"

#include "bundled_shapes.h"

#include <QPainter>
#include <QRgb>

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
                    "ZZZ..L..O.O.SSS.I.I.JJJJJ.TTT.TTT.TTT");
}

QSize BlockArt::cells() const
{
    return {static_cast<int>(m_rows.first().size()), static_cast<int>(m_rows.size())};
}

void BlockArt::paint(QPainter& painter, const QRectF& area, const Look& look) const
{
    const qreal scale = painter.device()->devicePixelRatio();
    const QSize size = cells();
    const int side =
        std::max(1, static_cast<int>(scale * std::min(area.width() / size.width(), area.height() / size.height())));

    const QPoint corner = (area.center() * scale - QPointF(size.width(), size.height()) * side / 2).toPoint();

    painter.save();
    useDevicePixels(painter);
    forEachCell([&](QPoint cell, std::optional<ShapeId> shape) {
        // Use the colour without the pattern, because these are pictures and not pieces that must be told apart.
        const QRgb color = (shape ? look.paintOf(tetrominoes(), *shape) : look.garbage()).color;
        look.cells().paintCell(painter, {corner + cell * side, QSize(side, side)}, {color},
                               m_rows[cell.y()][cell.x()].isLower() ? CellLook::Ghost : CellLook::Settled,
                               joinsAt(cell));
    });
    painter.restore();
}

Joins BlockArt::joinsAt(QPoint cell) const
{
    const QChar letter = m_rows[cell.y()][cell.x()];
    return Joins::where([&](Point offset) {
        const QString row = m_rows.value(cell.y() - offset.y);
        const int x = cell.x() + offset.x;
        return letter != u'#' && x >= 0 && x < row.size() && row[x] == letter;
    });
}

void BlockArt::forEachCell(const std::function<void(QPoint, std::optional<ShapeId>)>& visit) const
{
    const std::vector<Shape>& shapes = tetrominoes().shapes;
    for (int y = 0; y < cells().height(); ++y) {
        for (int x = 0; x < cells().width(); ++x) {
            const char letter = m_rows[y][x].toUpper().toLatin1();
            const auto shape = std::ranges::find(shapes, std::string(1, letter), &Shape::name);
            if (letter != '.')
                visit({x, y},
                      shape == shapes.end() ? std::nullopt
                                            : std::optional(static_cast<ShapeId>(shape - shapes.begin())));
        }
    }
}

} // namespace stackwell
