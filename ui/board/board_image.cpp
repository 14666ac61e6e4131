#include "board/board_image.h"

#include "board/board_picture.h"
#include "board/cell_grid.h"
#include "theme/cell_painter.h"
#include "theme/colors.h"

#include <QPainter>

#include <limits>
#include <optional>

namespace stackwell {

QImage boardImage(const Game& game)
{
    constexpr int kImageCellPx = 32;
    constexpr int kImageMarginPx = 12;
    const BoardSize cells = game.setup().size;
    CellGrid grid = CellGrid::fitting(
        game.rulebook(), QSize(cells.width * kImageCellPx + kImageMarginPx / 2, std::numeric_limits<short>::max()));
    grid.corner = QPoint(1, 1) * (kImageMarginPx + grid.framePx);

    const QPalette palette = gamePalette();
    BoardPicture picture(grid, true);
    picture.addStack(game, palette);
    if (const std::optional<Piece>& piece = game.field().piece())
        picture.addPiece(game.rulebook(), *piece, CellLook::Falling);

    QImage image(grid.size() + QSize(2, 2) * kImageMarginPx, QImage::Format_RGB32);
    image.fill(palette.color(role::kBackdrop));
    QPainter painter(&image);
    CellPainter cellPainter;
    picture.paintWell(painter, image.rect(), palette);
    picture.paintSquares(painter, image.rect(), cellPainter);
    return image;
}

} // namespace stackwell
