#include "card_pictures.h"

#include "backdrop.h"
#include "block_art.h"
#include "board_picture.h"
#include "diagram_picture.h"
#include "mode_table.h"
#include "scene_of_game.h"
#include "theme.h"

#include <QPainter>
#include <QPixmapCache>
#include <QWidget>

#include <cmath>
#include <memory>

namespace stackwell {

namespace {

void paintInset(QPainter& painter, const QRect& area, const QWidget& card)
{
    paintCard(painter, area, 0.45 * emOf(card), card.palette().color(role::kBackdropFoot), Qt::transparent);
}

} // namespace

CardPicture blocksPicture(const char* rows)
{
    return [art = BlockArt(rows)](QPainter& painter, const QRect& area, const QWidget& card) {
        paintInset(painter, area, card);
        const int margin = std::max(ems(card, 0.6), area.height() / 7);
        art.paint(painter, area.adjusted(margin, margin, -margin, -margin), lookOf(card));
    };
}

CardPicture modePicture(ModeId id)
{
    return [id](QPainter& painter, const QRect& area, const QWidget& card) {
        if (const Backdrop* backdrop = Backdrop::behind(card); backdrop == nullptr || !backdrop->scene())
            return blocksPicture(ModeTable::of(id).art)(painter, area, card);
        const Scheme scheme = lookOf(card).choices().scheme;
        const QSize pixels = area.size() * card.devicePixelRatio();
        const QString key = QString::asprintf("scene %d %d %dx%d", static_cast<int>(id), static_cast<int>(scheme),
                                              pixels.width(), pixels.height());
        QPixmap pixmap;
        if (!QPixmapCache::find(key, &pixmap)) {
            pixmap = QPixmap::fromImage(renderScene(sceneOf(id), scheme, pixels));
            pixmap.setDevicePixelRatio(card.devicePixelRatio());
            QPixmapCache::insert(key, pixmap);
        }
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(pixmap);
        painter.setBrushOrigin(area.topLeft());
        painter.drawRoundedRect(area, 0.45 * emOf(card), 0.45 * emOf(card));
        painter.restore();
    };
}

CardPicture boardPicture(ModeId id, std::function<std::optional<Game>()> load)
{
    const auto loaded = std::make_shared<std::optional<std::optional<Game>>>();
    return [id, loaded, load = std::move(load)](QPainter& painter, const QRect& area, const QWidget& card) {
        const std::optional<Game>& game = loaded->has_value() ? **loaded : loaded->emplace(load());
        if (!game)
            return modePicture(id)(painter, area, card);
        CellGrid grid = CellGrid::fitting(game->rulebook(), area.size() * card.devicePixelRatio());
        grid.corner += area.topLeft() * card.devicePixelRatio();
        BoardPicture picture(grid, false);
        picture.addStack(*game, lookOf(card));
        if (const std::optional<Piece>& piece = game->field().piece())
            picture.addPiece(game->rulebook(), *piece, lookOf(card), CellLook::Falling);
        painter.save();
        useDevicePixels(painter);
        picture.paint(painter, lookOf(card));
        painter.restore();
    };
}

CardPicture diagramPicture(std::vector<Row> stack, std::vector<Diagram::Part> parts)
{
    return [stack = std::move(stack), parts = std::move(parts)](QPainter& painter, const QRect& area,
                                                                const QWidget& card) {
        paintInset(painter, area, card);
        const int margin = ems(card, 0.25);
        paintDiagram(painter, area.adjusted(margin, margin, -margin, -margin), card, stack, parts);
    };
}

CardPicture shapesPicture(const ShapeSet& set)
{
    return [set](QPainter& painter, const QRect& area, const QWidget& card) {
        paintInset(painter, area, card);
        const qreal margin = 0.25 * emOf(card);
        const QRectF room = QRectF(area).adjusted(margin, margin, -margin, -margin);
        const int rows = set.shapes.size() > 3 && room.height() > 3 * emOf(card) ? 2 : 1;
        const int count = std::min(static_cast<int>(set.shapes.size()),
                                   rows * std::max(1, static_cast<int>(room.width() * rows / room.height())));
        const int columns = (count + rows - 1) / rows;
        const QSizeF slot(room.width() / columns, room.height() / rows);
        for (int i = 0; i < count; ++i) {
            const int row = i / columns;
            const QRectF place(room.topLeft() + QPointF(i % columns * slot.width(), row * slot.height()), slot);
            const auto shape = static_cast<ShapeId>(i);
            lookOf(card).cells().paintSquares(painter, place.adjusted(1, 1, -1, -1),
                                              std::min(slot.width() / 4.6, slot.height() / 2.6), set[shape].squares,
                                              lookOf(card).paintOf(set, shape));
        }
    };
}

} // namespace stackwell
