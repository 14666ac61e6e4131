#include "small_well.h"

#include "board_view.h"
#include "colors.h"
#include "garbage_meter.h"
#include "lettering.h"
#include "names.h"

#include <QPaintEvent>
#include <QPainter>
#include <QtMath>

#include <utility>

namespace stackwell {

namespace {

// The usual board with its frame, its meter and the rows above it.
constexpr QSizeF kSmallWellCells(12, 23);
constexpr qreal kSmallMeterCells = 0.8;
constexpr qreal kSmallWellLineEms = 1.6;

} // namespace

SmallWell::SmallWell(const GameFeed& game, const Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_game(game)
    , m_board(new BoardView(game, preferences, this))
    , m_meter(new GarbageMeter(game, this))
{
    m_board->setGhostAllowed(false);
    m_board->keepStill();
    connect(&game, &GameFeed::gameReplaced, this, &SmallWell::arrange);
}

qreal SmallWell::cellSideIn(QSizeF size, qreal em)
{
    return std::min(size.width() / kSmallWellCells.width(),
                    (size.height() - 2 * kSmallWellLineEms * em) / kSmallWellCells.height());
}

QSize SmallWell::sizeFor(qreal cellSide, qreal em)
{
    return (kSmallWellCells * cellSide + QSizeF(0, 2 * kSmallWellLineEms * em)).toSize();
}

void SmallWell::setLabel(const WellLabel& label)
{
    if (std::exchange(m_label, label) == label)
        return;
    setAccessibleName(Names::joined({label.name, label.wins, label.state}));
    update(QRegion(m_nameArea) + m_footArea);
}

void SmallWell::setAim(const Aim& aim)
{
    if (std::exchange(m_aim, aim) != aim)
        update(QRegion(m_nameArea) + m_footArea);
}

QPointF SmallWell::meterTop() const
{
    return m_meter->mapToParent(m_meter->top());
}

void SmallWell::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    if (event->region().intersects(m_nameArea))
        paintName(painter);
    if (event->region().intersects(m_footArea))
        paintFoot(painter);
}

void SmallWell::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void SmallWell::arrange()
{
    if (!m_game.hasGame())
        return;
    const int line = ems(*this, kSmallWellLineEms);
    const int meter = qCeil(kSmallMeterCells * cellSideIn(size(), emOf(*this)));
    const qreal scale = devicePixelRatio();
    const CellGrid grid = CellGrid::fitting(m_game.game().rulebook(), (size() - QSize(meter, 2 * line)) * scale);
    QRect board(0, 0, qCeil(grid.size().width() / scale), qCeil(grid.size().height() / scale));
    board.moveCenter(rect().center() + QPoint(meter / 2, 0));
    m_board->setGeometry(board);
    const int wellHeight = qRound(grid.frame().height() / scale);
    m_meter->setGeometry(board.left() - meter, board.bottom() + 1 - wellHeight, meter, wellHeight);
    m_nameArea = {0, board.top() - line, width(), line - 1};
    m_footArea = {m_meter->x(), board.bottom() + 1, board.width() + meter, line};
    update();
}

void SmallWell::paintName(QPainter& painter) const
{
    const qreal em = emOf(*this);
    const QColor accent = palette().color(role::kAccent);
    if (m_aim.isViewersTarget)
        paintCard(painter, m_nameArea, 0.4 * em, accent, accent);
    else
        paintPlate(painter, m_nameArea, 0.4 * em, palette());
    QRectF rest = QRectF(m_nameArea).adjusted(0.35 * em, 0, -0.35 * em, 0);
    const QColor ink = palette().color(m_aim.isViewersTarget ? role::kOnAccent : role::kText);

    // Cross hairs, so that the target is not told by its colour alone.
    if (m_aim.isViewersTarget) {
        const QPointF center(rest.left() + 0.45 * em, rest.center().y());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(ink, em / 10));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(center, 0.3 * em, 0.3 * em);
        for (const QPointF arm : {QPointF(0.48 * em, 0), QPointF(0, 0.48 * em)})
            painter.drawLine(center - arm, center + arm);
        rest.setLeft(rest.left() + 1.25 * em);
    }
    painter.setPen(ink);
    const QFont nameFont = withPixelSize(styledFont(*this, TextStyle::Strong), 0.9 * em);
    painter.setFont(styledFont(*this, TextStyle::Small));
    // The name matters more.
    if (const qreal winsWidth = painter.fontMetrics().horizontalAdvance(m_label.wins) + 0.3 * em;
        rest.width() - winsWidth >= 0.9 * QFontMetricsF(nameFont).horizontalAdvance(m_label.name)) {
        drawFitted(painter, rest, Qt::AlignRight, m_label.wins);
        rest.setRight(rest.right() - winsWidth);
    }
    painter.setFont(nameFont);
    drawFitted(painter, rest, Qt::AlignLeft, m_label.name);
}

void SmallWell::paintFoot(QPainter& painter) const
{
    QString text = Names::joined({m_label.place ? Names::ofPlace(*m_label.place) : QString(), m_label.state});
    QPalette::ColorRole ink = role::kGold;
    const bool warns = text.isEmpty() && m_aim.isAtViewer;
    if (text.isEmpty() && !m_aim.targetName.isEmpty()) {
        // The mark keeps the arrow pointing at a name that is written from the right.
        text = u"\u200e▸ "_s + (warns ? tr("You") : m_aim.targetName);
        ink = warns ? role::kWell : role::kQuietText;
    }
    if (text.isEmpty())
        return;
    painter.fillRect(m_footArea, palette().color(warns ? role::kDanger : role::kCard));
    painter.setPen(palette().color(ink));
    painter.setFont(withPixelSize(styledFont(*this, ink == role::kQuietText ? TextStyle::Small : TextStyle::Strong),
                                  0.85 * emOf(*this)));
    drawFitted(painter, m_footArea.adjusted(2, 0, -2, 0), Qt::AlignHCenter, text);
}

} // namespace stackwell
