#include "well_frame.h"

#include "colors.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace stackwell {

namespace {

constexpr qreal kSpawnBackingOpacity = 0.9;
constexpr int kThinnestDetailedFramePx = 5;

void paintBlock(QPainter& painter, const QRect& block, const QColor& color, Material material, int number, int jointPx)
{
    static constexpr std::array kStoneShadesPercent{100, 112, 94, 106, 90, 116, 98};
    const QRect face = block.adjusted(jointPx, jointPx, -jointPx, -jointPx);
    const QColor own = material == Material::Stone
        ? color.lighter(kStoneShadesPercent.at(number % kStoneShadesPercent.size()))
        : color;
    painter.fillRect(face, own);
    painter.fillRect(face.left(), face.top(), face.width(), jointPx, mixed(own, Qt::white, 0.3));
    painter.fillRect(face.left(), face.top(), jointPx, face.height(), mixed(own, Qt::white, 0.16));
    painter.fillRect(face.left(), face.bottom() + 1 - jointPx, face.width(), jointPx, own.darker(135));
    if (material == Material::Steel) {
        const QRect rivet(face.center() - QPoint(1, 1) * jointPx, QSize(3, 3) * jointPx);
        painter.fillRect(rivet.translated(jointPx, jointPx), own.darker(170));
        painter.fillRect(rivet, mixed(own, Qt::white, 0.45));
    }
}

} // namespace

void paintSpawnBacking(QPainter& painter, const CellGrid& grid, const QPalette& palette)
{
    const QRect well = grid.well();
    const int height = (grid.rows - grid.wellRows) * grid.side;
    const QRect above(well.left(), well.top() - height, well.width() + 1, height);
    const QRect wanted = above & painter.clipBoundingRect().toAlignedRect();
    // Line by line, because Qt rounds a gradient differently as the clip moves, which would show as seams.
    for (int y = wanted.top(); y <= wanted.bottom(); ++y)
        painter.fillRect(above.left(), y, above.width(), 1,
                         faded(palette.color(role::kWell), kSpawnBackingOpacity * (y - above.top()) / height));
}

void paintFrame(QPainter& painter, const CellGrid& grid, const QPalette& palette, Material material, qreal warning)
{
    const QRect outer = grid.frame();
    const QRect well = grid.well();
    const int thick = grid.framePx;
    const QRect left(outer.left(), well.top(), thick, well.height() + 1);
    const QRect right = left.translated(outer.width() - thick, 0);
    const QRect floor(outer.left(), outer.bottom() + 1 - thick, outer.width(), thick);
    const QRect lid(outer.left(), outer.top(), outer.width(), well.top() - outer.top());

    const QColor color = mixed(palette.color(role::kFrame), palette.color(role::kDanger), warning);
    const bool isPlain =
        material == Material::Ink || thick < kThinnestDetailedFramePx || outlineIn(palette).alpha() > 0;
    for (const QRect& part : {left, right, floor, lid})
        painter.fillRect(part, isPlain ? color : color.darker(210));
    if (isPlain)
        return;

    const QRect wanted = painter.hasClipping() ? painter.clipBoundingRect().toAlignedRect() : outer;
    const int jointPx = std::max(1, grid.side / 28);
    const int length = material == Material::Bricks ? grid.side : 2 * grid.side;
    for (int i = 0; i * length < well.height(); ++i) {
        for (const QRect& wall : {left, right}) {
            if (const QRect block = QRect(wall.left(), wall.top() + i * length, thick, length) & wall;
                block.intersects(wanted))
                paintBlock(painter, block, color, material, wall == left ? i : i + 3, jointPx);
        }
    }
    const int count = std::max(1, outer.width() / length);
    for (int i = 0; i < count; ++i) {
        for (const QRect& beam : {floor, lid}) {
            // An open well has a lid of no height, which QRect may still count as intersecting.
            if (!beam.isEmpty() && beam.intersects(wanted))
                paintBlock(painter,
                           {QPoint(beam.left() + beam.width() * i / count, beam.top()),
                            QPoint(beam.left() + beam.width() * (i + 1) / count - 1, beam.bottom())},
                           color, material, i + 2, jointPx);
        }
    }
}

} // namespace stackwell
