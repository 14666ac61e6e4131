#include "analysis_view.h"

#include "board_view.h"
#include "colors.h"
#include "garbage_meter.h"
#include "lettering.h"
#include "piece_panel.h"

#include <QPainter>
#include <QtMath>

namespace stackwell {

namespace {

// As shares of the view's width.
constexpr qreal kSideColumnShare = 0.18;
constexpr qreal kMeterShare = 0.04;

} // namespace

AnalysisView::AnalysisView(const GameFeed& model, const Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_board(new BoardView(model, preferences, this))
    , m_hold(new PiecePanel(PiecePanel::Kind::Hold, model, preferences, this))
    , m_next(new PiecePanel(PiecePanel::Kind::Next, model, preferences, this))
    , m_meter(new GarbageMeter(model, this))
{
    setLayoutDirection(Qt::LeftToRight);
    connect(&model, &GameFeed::gameReplaced, this, &AnalysisView::arrange);
    arrange();
}

void AnalysisView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    for (const PiecePanel* panel : {m_hold, m_next}) {
        // Each plate reaches under the wall, as in a game.
        const int under = ems(*this, 1);
        if (m_model.hasGame() && panel->slotCount() > 0)
            paintPlate(painter,
                       panel->geometry().adjusted(panel == m_next ? -under : 0, 0, panel == m_hold ? under : 0, 0),
                       0.7 * emOf(*this), palette());
    }
}

void AnalysisView::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void AnalysisView::arrange()
{
    for (QWidget* part : std::initializer_list<QWidget*>{m_board, m_hold, m_next})
        part->setVisible(m_model.hasGame());
    m_meter->setVisible(m_model.hasGame() && m_model.game().field().incoming().rows() > 0);
    update();
    if (!m_model.hasGame())
        return;
    const int column = qRound(width() * kSideColumnShare);
    const int meter = qRound(width() * kMeterShare);
    const qreal scale = devicePixelRatio();
    const CellGrid grid =
        CellGrid::fitting(m_model.game().rulebook(), QSize(width() - 2 * column - meter, height()) * scale);
    QRect board(0, 0, qCeil(grid.size().width() / scale), qCeil(grid.size().height() / scale));
    board.moveCenter(rect().center() + QPoint(meter / 2, 0));
    m_board->setGeometry(board);

    const int rim = board.bottom() + 1 - qRound(grid.frame().height() / scale);
    m_hold->setGeometry(board.left() - column - (m_meter->isHidden() ? 0 : meter), rim, column,
                        m_hold->fitPiecesTo(column));
    m_next->setGeometry(board.right() + 1, rim, column, m_next->fitPiecesTo(column));
    m_meter->setGeometry(board.left() - meter, rim, meter, board.bottom() + 1 - rim);
}

} // namespace stackwell
