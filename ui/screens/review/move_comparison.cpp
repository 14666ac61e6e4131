#include "move_comparison.h"

#include "board_picture.h"
#include "cell_grid.h"
#include "colors.h"
#include "lettering.h"
#include "theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace stackwell {

MoveComparison::MoveComparison(QWidget* parent)
    : QWidget(parent)
{

    setAccessibleName(tr("Your move beside the engine's"));
}

void MoveComparison::setMove(const Game& game, const ReviewedMove& move)
{
    m_game = game;
    m_move = move;
    update();
}

void MoveComparison::clear()
{
    m_game.reset();
    update();
}

void MoveComparison::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintCard(painter, rect(), 0.4 * emOf(*this), palette().color(role::kBackdropFoot), outlineIn(palette()));
    if (!m_game)
        return;
    const QRect half(0, 0, width() / 2, height());
    const bool isGood = m_move.loss == 0;
    paintSide(painter, half, m_move.played, tr("You"), isGood ? role::kText : role::kDanger);
    paintSide(painter, half.translated(half.width(), 0), m_move.better.placement.piece,
              m_move.better.holds ? tr("Engine, with hold") : tr("Engine"), role::kAccent);
}

void MoveComparison::paintSide(QPainter& painter, const QRect& area, const Piece& piece, const QString& label,
                               QPalette::ColorRole color)
{
    const int em = ems(*this, 1);
    painter.setFont(styledFont(*this, TextStyle::Heading));
    painter.setPen(palette().color(color));
    drawFitted(painter, QRect(area.left(), em / 2, area.width(), 2 * em), Qt::AlignHCenter, label);

    const Game& game = m_game.value();
    const QRect room = area.adjusted(em / 2, 5 * em / 2, -em / 2, -em);
    CellGrid grid = CellGrid::fitting(game.rulebook(), room.size() * devicePixelRatio());
    grid.corner += room.topLeft() * devicePixelRatio();
    BoardPicture picture(grid, true);
    picture.addStack(game, lookOf(*this));
    picture.addTarget(game.rulebook().squaresOf(piece), palette().color(color));
    painter.save();
    useDevicePixels(painter);
    picture.paint(painter, lookOf(*this));
    painter.restore();
}

} // namespace stackwell
