#include "board_image.h"

#include "board_picture.h"
#include "cell_grid.h"
#include "cell_painter.h"
#include "colors.h"

#include <QPainter>

#include <limits>
#include <optional>

namespace stackwell {

QImage boardImage(const Game& game, const Look& look)
{
    constexpr int kImageCellPx = 32;
    constexpr int kImageMarginPx = 12;
    const BoardSize cells = game.setup().size;
    CellGrid grid =
        CellGrid::fitting(game.rulebook(), QSize((cells.width + 1) * kImageCellPx, std::numeric_limits<short>::max()));
    grid.corner = QPoint(1, 1) * (kImageMarginPx + grid.framePx);

    BoardPicture picture(grid, true);
    picture.addStack(game, look);
    if (const std::optional<Piece>& piece = game.field().piece())
        picture.addPiece(game.rulebook(), *piece, look, CellLook::Falling);

    QImage image(grid.size() + QSize(2, 2) * kImageMarginPx, QImage::Format_RGB32);
    image.fill(look.palette().color(role::kBackdrop));
    QPainter painter(&image);
    picture.paint(painter, look);
    return image;
}

} // namespace stackwell
