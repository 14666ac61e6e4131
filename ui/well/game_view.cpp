#include "game_view.h"

#include "board_view.h"
#include "callout_panel.h"
#include "caption.h"
#include "figures_panel.h"
#include "garbage_meter.h"
#include "key_hints.h"
#include "language.h"
#include "names.h"
#include "piece_panel.h"
#include "preferences.h"

namespace stackwell {

namespace {

// The unit is about one cell of the standard well.
constexpr qreal kUnitsAcrossWell = 13.3;
constexpr qreal kUnitsDown = 23.2;
constexpr qreal kColumnWidthUnits = 5.6;
/// Where two games share a window that is not wide, their wells matter more than what stands beside them.
constexpr qreal kNarrowColumnWidthUnits = 3.7;
constexpr qreal kColumnHeightUnits = 20;
constexpr qreal kGapUnits = 0.7;
constexpr qreal kMarginUnits = 0.5;
constexpr qreal kLargestCellUnits = 2;
constexpr qreal kTitleHeightUnits = 1.6;
constexpr qreal kEmUnits = 0.46;
constexpr qreal kSmallestShareOfSystemEm = 0.92;
constexpr qreal kNarrowestWordyColumnEms = 10;
constexpr qreal kHeaderHeightEms = 1.8;
constexpr qreal kFooterHeightEms = 6.5;

/// Turns units into pixels.
struct Scale {
    qreal unitPx;
    qreal columnUnits;

    int operator()(qreal units) const { return qRound(units * unitPx); }
    int columnPx() const { return (*this)(columnUnits); }
};

Scale scaleFor(QSize room, bool hasRival)
{
    const qreal spareUnits = (room.width() * kUnitsDown / std::max(room.height(), 1) - kUnitsAcrossWell) / 2;
    const qreal columnUnits =
        hasRival ? std::clamp(spareUnits, kNarrowColumnWidthUnits, kColumnWidthUnits) : kColumnWidthUnits;
    return {std::min(room.width() / (kUnitsAcrossWell + 2 * columnUnits), room.height() / kUnitsDown), columnUnits};
}

} // namespace

GameView::GameView(const GameFeed& model, const Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_board(new BoardView(model, preferences, this))
    , m_title(new Caption(TextStyle::Heading, role::kText, this))
    , m_hold(new PiecePanel(PiecePanel::Kind::Hold, model, preferences, this))
    , m_callouts(new CalloutPanel(model, preferences, this))
    , m_figures(new FiguresPanel(model, preferences, this))
    , m_next(new PiecePanel(PiecePanel::Kind::Next, model, preferences, this))
    , m_hints(new KeyHints(model, preferences, this))
    , m_meter(new GarbageMeter(model, this))
{
    // The well is never mirrored, so that Left moves a piece to the left in every language.
    setLayoutDirection(Qt::LeftToRight);
    connect(&model, &GameFeed::gameReplaced, this, &GameView::arrange);
    preferences.onChange({pref::kPreviews}, this, &GameView::arrange);
    keepTranslated(this, [this] { arrange(); });
}

void GameView::setTitle(const QString& title)
{
    m_ownTitle = title;
    arrange();
}

void GameView::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void GameView::arrange()
{
    if (!m_model.hasGame())
        return;
    const bool hasRival = m_model.game().rulebook().mode().hasRival;
    const qreal smallestEm = kSmallestShareOfSystemEm * systemEm();
    // Narrow columns have no room for words, so the name then goes above the well and the keys below it.
    const bool isStacked = hasRival && scaleFor(size(), hasRival).columnPx() < kNarrowestWordyColumnEms * smallestEm;
    const int headerHeight = isStacked ? qRound(kHeaderHeightEms * smallestEm) : 0;
    const int footerHeight = isStacked ? qRound(kFooterHeightEms * smallestEm) : 0;
    const QRect area = rect().adjusted(0, headerHeight, 0, -footerHeight);
    const Scale units = scaleFor(area.size(), hasRival);
    setFont(withPixelSize({}, std::max(smallestEm, units.columnPx() * kEmUnits / kColumnWidthUnits)));

    const int column = units.columnPx();
    const int gap = units(kGapUnits);
    const int margin = units(kMarginUnits);
    const Rulebook& rulebook = m_model.game().rulebook();
    const QSize room(
        std::min(width() - 2 * (column + gap + margin), units(kLargestCellUnits * rulebook.setup().size.width)),
        area.height() - 2 * margin);
    const qreal scale = devicePixelRatio();
    const CellGrid grid = CellGrid::fitting(rulebook, room * scale);
    QRect board(0, 0, qCeil(grid.size().width() / scale), qCeil(grid.size().height() / scale));
    board.moveCenter(area.center());
    m_board->setGeometry(board);

    // The columns run from the rim of the well to its floor, and further if a low well leaves them too little room.
    const int rim = board.top()
        + qRound((grid.rows > grid.wellRows ? (grid.rows - grid.wellRows) * grid.side + grid.framePx : 0) / scale);
    const int shortfall = std::max(0, units(kColumnHeightUnits) - (board.bottom() - rim));
    const int foot = std::min(area.bottom() + 1 - margin, board.bottom() + 1 + shortfall / 2);
    const int top = std::min(rim, foot - units(kColumnHeightUnits - kMarginUnits));
    const int left = board.left() - gap - column;
    const int right = board.right() + 1 + gap;

    const int titleHeight = isStacked ? headerHeight : units(kTitleHeightUnits);
    m_meter->setGeometry(board.left() - gap * 3 / 4, rim, gap / 2, board.bottom() - rim);
    m_title->setText(m_ownTitle.isEmpty() ? Names::of(rulebook.setup().mode) : m_ownTitle);
    m_title->setAlignment(isStacked ? Qt::AlignHCenter : Qt::AlignLeft);
    m_title->setGeometry(isStacked ? QRect(left, board.top() - titleHeight, right + column - left, titleHeight)
                                   : QRect(left + ems(*this, 1), std::max(margin, top - titleHeight),
                                           column + gap - ems(*this, 1), titleHeight));
    m_hold->setGeometry(left, std::max(top, m_title->geometry().bottom() + 1), column, m_hold->heightForWidth(column));
    const int figuresTop = foot - m_figures->sizeHint().height();
    m_figures->setGeometry(left, figuresTop, column, foot - figuresTop);
    const int calloutsTop = m_hold->y() + m_hold->height();
    m_callouts->setGeometry(left, calloutsTop, column, figuresTop - calloutsTop + ems(*this, 0.7));

    m_next->setGeometry(right, top, column, m_next->heightForWidth(column));
    const int hintsTop = top + m_next->height() + gap;
    m_hints->setColumnCount(isStacked ? 2 : 1);
    const int footerLeft = std::max(left + ems(*this, 1), board.center().x() - ems(*this, 12));
    m_hints->setGeometry(isStacked ? QRect(footerLeft, foot + gap, right + column - footerLeft, footerHeight - gap)
                                   : QRect(right, hintsTop, std::min(column + gap, width() - right), foot - hintsTop));
    update();
}

} // namespace stackwell
