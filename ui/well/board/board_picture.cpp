#include "board_picture.h"

#include "colors.h"
#include "game_feed.h"
#include "well_frame.h"

#include <QPainter>

namespace stackwell {

namespace {

constexpr qreal kLostStackGreying = 0.8;

Joins joinsOn(const Board& board, Point cell)
{
    const auto isJoined = [&board](Point from, Point step) {
        const Point lower{std::min(from.x, from.x + step.x), std::min(from.y, from.y + step.y)};
        return step.x != 0 ? board.isJoinedRight(lower) : board.isJoinedUp(lower);
    };
    return Joins::where([&](Point offset) {
        return offset.x != 0 && offset.y != 0 ? isJoined(cell + Point{offset.x, 0}, {0, offset.y})
                                              : isJoined(cell, offset);
    });
}

} // namespace

BoardPicture::BoardPicture(const CellGrid& grid, bool showsGrid)
    : m_grid(grid)
    , m_tiles(static_cast<std::size_t>(grid.columns) * grid.rows)
    , m_showsGrid(showsGrid)
{
}

void BoardPicture::addStack(const Game& game, const Look& look, RowSet openRows)
{
    const Board& board = game.field().board();
    const int height = board.stackHeight();
    for (int y = 0, shownY = 0; y < height; ++y, ++shownY) {
        while (shownY < kMaxBoardRows && openRows[shownY])
            ++shownY;
        for (int x = 0; x < board.width(); ++x) {
            const Cell cell = board.at({x, y});
            if (cell.isEmpty())
                continue;
            CellPaint paint = look.paintOf(game.rulebook(), cell.shape());
            if (game.status() == Status::Lost)
                paint.color = mixed(paint.color, look.garbage().color, kLostStackGreying).rgb();
            addCell({x, shownY}, {paint, CellLook::Settled, joinsOn(board, {x, y})});
        }
    }
    m_warns = isInDanger(game);
}

void BoardPicture::addPiece(const Rulebook& rulebook, const Piece& piece, const Look& look, CellLook cellLook)
{
    const Squares squares = rulebook.squaresOf(piece);
    for (const Point square : squares)
        addCell(square, {look.paintOf(rulebook, piece.shape), cellLook, Joins::within(squares, square)});
}

void BoardPicture::addTarget(const Squares& cells, const QColor& color)
{
    for (const Point cell : cells)
        addCell(cell, {{color.rgb()}, CellLook::Target, Joins::within(cells, cell)});
}

std::optional<QList<QRect>> BoardPicture::differencesFrom(const BoardPicture& other) const
{
    if (m_grid != other.m_grid || m_showsGrid != other.m_showsGrid || m_warns != other.m_warns)
        return std::nullopt;
    // Neighbouring rows share a rectangle, because each one is a request to the display server.
    QList<QRect> rects;
    bool rowBelowDiffers = false;
    for (int y = 0; y < m_grid.rows; ++y) {
        QRect differing;
        for (int x = 0; x < m_grid.columns; ++x) {
            if (at({x, y}) != other.at({x, y}))
                differing |= m_grid.rectOf(Point{x, y});
        }
        if (std::exchange(rowBelowDiffers, !differing.isNull()))
            rects.last() |= differing;
        else if (!differing.isNull())
            rects.append(differing);
    }
    return rects;
}

void BoardPicture::paintWell(QPainter& painter, const QRect& area, const QPalette& palette) const
{
    const QRect well = m_grid.well().adjusted(0, 0, 1, 1);
    const QRect inside = well & area;
    painter.fillRect(inside, palette.color(role::kWell));
    if (m_showsGrid) {
        const QColor line = palette.color(role::kGrid);
        for (int x = well.left() + m_grid.side; x < well.right(); x += m_grid.side)
            painter.fillRect(QRect(x, well.top(), 1, well.height()) & inside, line);
        for (int y = well.top(); y < well.bottom(); y += m_grid.side)
            painter.fillRect(QRect(well.left(), y, well.width(), 1) & inside, line);
    }
    if (m_warns) {
        const QRect upper(well.topLeft(), QSize(well.width(), well.height() / 3));
        QLinearGradient tint(upper.topLeft(), upper.bottomLeft());
        tint.setColorAt(0, faded(palette.color(role::kDanger), 0.28));
        tint.setColorAt(1, faded(palette.color(role::kDanger), 0));
        painter.fillRect(upper & inside, tint);
    }
}

void BoardPicture::paintSquares(QPainter& painter, const QRect& area, const CellPainter& cells) const
{
    for (int y = 0; y < m_grid.rows; ++y) {
        for (int x = 0; x < m_grid.columns; ++x) {
            const Tile tile = at({x, y});
            if (const QRect cell = m_grid.rectOf(Point{x, y}); tile.paint.color != 0 && area.intersects(cell))
                cells.paintCell(painter, cell, tile.paint, tile.look, tile.joins);
        }
    }
}

void BoardPicture::paint(QPainter& painter, const Look& look) const
{
    const QRect all(m_grid.corner, m_grid.size());
    paintFrame(painter, m_grid, look.palette(), Material::Ink);
    paintWell(painter, all, look.palette());
    paintSquares(painter, all, look.cells());
}

void BoardPicture::addCell(Point cell, Tile tile)
{
    if (Range{0, m_grid.columns - 1}.contains(cell.x) && Range{0, m_grid.rows - 1}.contains(cell.y))
        m_tiles[cell.y * m_grid.columns + cell.x] = tile;
}

} // namespace stackwell
