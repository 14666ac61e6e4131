#include "game_view.h"

#include "board_view.h"
#include "callout_panel.h"
#include "caption.h"
#include "clipping.h"
#include "figures_panel.h"
#include "garbage_meter.h"
#include "key_hints.h"
#include "language.h"
#include "lettering.h"
#include "names.h"
#include "piece_panel.h"
#include "preferences.h"

#include <QPaintEvent>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace stackwell {

namespace {

// The unit is about one cell of the standard well.
constexpr qreal kUnitsAcrossWell = 11.5;
constexpr qreal kUnitsDown = 24;
constexpr qreal kColumnWidthUnits = 5;
/// Where two games share a window that is not wide, their wells matter more than what stands beside them.
constexpr qreal kNarrowColumnWidthUnits = 4;
constexpr qreal kMeterWidthUnits = 0.9;
constexpr qreal kColumnHeightUnits = 20;
constexpr qreal kGapUnits = 0.35;
constexpr qreal kMarginUnits = 0.45;
constexpr qreal kLargestCellUnits = 2;

constexpr qreal kEmsAcrossColumn = 10.6;
constexpr qreal kSmallestShareOfSystemEm = 0.92;
constexpr qreal kNarrowestColumnWithWordsEms = 9.5;
/// If a list of keys under the well would make its cells smaller than this, the list is left out.
constexpr qreal kSmallestUnitEms = 1.2;
constexpr qreal kTitleHeightEms = 2.3;
constexpr qreal kCornerWidthEms = 4;
constexpr qreal kFooterHeightEms = 7;
constexpr qreal kLeastCalloutHeightEms = 6.5;
constexpr qreal kPlatePaddingEms = 0.6;

/// Turns units into pixels.
struct Scale {
    qreal unitPx;
    qreal columnUnits;

    int operator()(qreal units) const { return qRound(units * unitPx); }
    int columnPx() const { return (*this)(columnUnits); }
};

qreal unitsAcrossWell(bool hasMeter)
{
    return kUnitsAcrossWell + (hasMeter ? kMeterWidthUnits : 0);
}

Scale scaleFor(QSize room, bool hasMeter)
{
    const qreal fixedUnits = unitsAcrossWell(hasMeter);
    const qreal spareUnits = (room.width() * kUnitsDown / std::max(room.height(), 1) - fixedUnits) / 2;
    const qreal columnUnits =
        hasMeter ? std::clamp(spareUnits, kNarrowColumnWidthUnits, kColumnWidthUnits) : kColumnWidthUnits;
    return {std::min(room.width() / (fixedUnits + 2 * columnUnits), room.height() / kUnitsDown), columnUnits};
}

qreal smallestEm()
{
    return kSmallestShareOfSystemEm * systemEm();
}

int columnForSmallestTypePx()
{
    return qRound(kEmsAcrossColumn * smallestEm());
}

int narrowestColumnWithWordsPx()
{
    return qRound(kNarrowestColumnWithWordsEms * smallestEm());
}

int footerHeightPx()
{
    return qRound(kFooterHeightEms * smallestEm());
}

/// Where the list of keys stands, as seen from the well.
enum class KeysPlace : std::uint8_t { Beside, Below, Nowhere };

KeysPlace keysPlaceIn(QSize room, bool hasMeter)
{
    const Scale units = scaleFor(room, hasMeter);
    if (room.width() - units(unitsAcrossWell(hasMeter)) >= 2 * narrowestColumnWithWordsPx())
        return KeysPlace::Beside;
    const qreal unitAbovePx = scaleFor(room - QSize(0, footerHeightPx()), hasMeter).unitPx;
    return unitAbovePx >= std::min(units.unitPx, kSmallestUnitEms * smallestEm()) ? KeysPlace::Below
                                                                                  : KeysPlace::Nowhere;
}

} // namespace

GameView::GameView(const GameFeed& model, const Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_board(new BoardView(model, preferences, this))
    , m_title(new Caption(TextStyle::Heading, role::kText, this))
    , m_hold(new PiecePanel(PiecePanel::Kind::Hold, model, preferences, this))
    , m_callouts(new CalloutPanel(model, this))
    , m_figures(new FiguresPanel(model, preferences, this))
    , m_next(new PiecePanel(PiecePanel::Kind::Next, model, preferences, this))
    , m_hints(new KeyHints(model, preferences, this))
    , m_meter(new GarbageMeter(model, this))
{
    // The well is never mirrored, so that Left moves a piece to the left in every language.
    setLayoutDirection(Qt::LeftToRight);
    m_title->setAlignment(Qt::AlignCenter);
    connect(&model, &GameFeed::gameReplaced, this, &GameView::arrange);
    connect(m_figures, &FiguresPanel::countChanged, this, &GameView::arrange);
    connect(m_hints, &KeyList::countChanged, this, &GameView::arrange);
    preferences.onChange({pref::kPreviews}, this, &GameView::arrange);
    keepTranslated(this, [this] { arrange(); });
}

int GameView::widthToFill(int height)
{
    const Scale units{height / kUnitsDown, kColumnWidthUnits};
    return units(unitsAcrossWell(true)) + 2 * std::max(units.columnPx(), columnForSmallestTypePx());
}

void GameView::setTitle(const QString& title)
{
    m_ownTitle = title;
    arrange();
}

QRegion GameView::panelRegion() const
{
    QRegion region;
    for (const QRect& plate : m_model.phase() == GameFeed::Phase::Over ? QList<QRect>() : m_plates)
        region += plate;
    return region - m_board->geometry() - m_meter->geometry();
}

QPointF GameView::meterTop() const
{
    return m_meter->mapToParent(m_meter->top());
}

void GameView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    const qreal radius = 0.7 * emOf(*this);
    const int rim = qCeil(radius / 3) + 1;
    for (const QRect& plate : std::as_const(m_plates)) {
        // Most changes stay clear of the rounded edge, which is slow to draw.
        const QRegion changed = event->region() & plate;
        if (plate.adjusted(rim, rim, -rim, -rim).contains(changed.boundingRect()))
            paintEachRect(painter, changed,
                          [&](const QRect& rect) { painter.fillRect(rect, palette().color(role::kCard)); });
        else if (!changed.isEmpty())
            paintPlate(painter, plate, radius, palette());
    }
}

void GameView::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void GameView::arrange()
{
    if (!m_model.hasGame())
        return;
    const Rulebook& rulebook = m_model.game().rulebook();
    const bool hasRival = rulebook.mode().hasRival;
    const bool hasMeter = rulebook.setup().showsWaitingGarbage();
    // A rival's name is always above the well.
    QRect area = rect().adjusted(0, hasRival ? qRound((kTitleHeightEms + 0.8) * smallestEm()) : 0, 0, 0);
    const KeysPlace keysPlace = keysPlaceIn(area.size(), hasMeter);
    const bool isStacked = keysPlace == KeysPlace::Below;
    area.adjust(0, 0, 0, isStacked ? -footerHeightPx() : 0);
    const Scale units = scaleFor(area.size(), hasMeter);
    setFont(withPixelSize({}, std::max(smallestEm(), units.columnPx() / kEmsAcrossColumn)));

    const int gap = units(kGapUnits);
    const int margin = units(kMarginUnits);
    const int meter = hasMeter ? units(kMeterWidthUnits) : 0;
    const int leastColumn =
        std::max(units.columnPx(), keysPlace == KeysPlace::Beside ? narrowestColumnWithWordsPx() : 0);
    const QSize room(std::min(width() - 2 * leastColumn - meter - margin,
                              units(kLargestCellUnits * (rulebook.setup().size.width + 1))),
                     area.height() - 2 * margin);
    const qreal scale = devicePixelRatio();
    const CellGrid grid = CellGrid::fitting(rulebook, room * scale);
    QRect board(0, 0, qCeil(grid.size().width() / scale), qCeil(grid.size().height() / scale));
    board.moveCenter(area.center() + QPoint(meter / 2, 0));
    m_board->setGeometry(board);

    // In a low window the type stops shrinking, so the columns take what room there is beside them.
    const int column = std::max(leastColumn, std::min(columnForSmallestTypePx(), width() - board.right() - margin));
    // The columns run from the rim of the well to its floor, and further if a low well leaves them too little room.
    const int rim = board.bottom() + 1 - qRound(grid.frame().height() / scale);
    const int shortfall = std::max(0, units(kColumnHeightUnits) - (board.bottom() - rim));
    const int foot = std::min(area.bottom() + 1 - margin, board.bottom() + 1 + shortfall / 2);
    const int titleHeight = std::min(ems(*this, kTitleHeightEms), hasRival ? board.top() : height());
    const int top =
        std::max(std::min(rim, foot - units(kColumnHeightUnits)), hasRival ? 0 : gap + titleHeight + gap / 2);
    const int left = board.left() - meter - column;
    const int right = board.right() + 1;
    const int padding = ems(*this, kPlatePaddingEms);
    m_meter->setGeometry(board.left() - meter, rim, meter, board.bottom() + 1 - rim);

    m_title->setText(m_ownTitle.isEmpty() ? Names::of(rulebook.setup().mode) : m_ownTitle);
    // The corner above a rival's well is for the pause button.
    const int widestTitle = hasRival ? 2 * (width() - board.center().x() - ems(*this, kCornerWidthEms)) : column;
    const int titleWidth = std::clamp(m_title->sizeHint().width() + 3 * padding, column, std::max(column, widestTitle));
    const QRect title(hasRival ? board.center().x() - titleWidth / 2 : left,
                      std::max(0, (hasRival ? board.top() : top - gap / 2) - titleHeight), titleWidth, titleHeight);
    m_title->setGeometry(title.adjusted(padding, 0, -padding, 0));

    m_hold->setGeometry(left, top, column, m_hold->fitPiecesTo(units.columnPx()));
    const int calloutsTop = top + m_hold->height() + gap;
    const int figuresHeight = std::min(m_figures->heightForWidth(column),
                                       foot - calloutsTop - ems(*this, isStacked ? 3 : kLeastCalloutHeightEms));
    m_figures->setGeometry(left, foot - figuresHeight, column, figuresHeight);
    // A large callout may reach out beyond the column.
    const int calloutsLeft = std::max(0, left - units(1.5));
    m_callouts->setGeometry(calloutsLeft, calloutsTop, left + column - calloutsLeft,
                            m_figures->y() - calloutsTop - gap);
    m_next->setGeometry(right, top, column, m_next->fitPiecesTo(units.columnPx()));

    m_hints->setVisible(keysPlace != KeysPlace::Nowhere);
    m_hints->setColumnCount(isStacked ? 2 : 1);
    const int hintsWidth = std::min(width() - margin, ems(*this, 23));
    const int hintsHeight = std::min(m_hints->sizeHint().height() + 2 * padding,
                                     isStacked ? height() - foot - 2 * gap : foot - top - m_next->height() - gap);
    const QRect hints = isStacked ? QRect((width() - hintsWidth) / 2, foot + gap, hintsWidth, hintsHeight)
                                  : QRect(right, foot - hintsHeight, column, hintsHeight);
    m_hints->setGeometry(hints.adjusted(padding, padding, -padding / 2, -padding));

    placePlates(title, hints);
}

/// A plate beside the well reaches under its frame, so that the two look joined.
void GameView::placePlates(const QRect& title, const QRect& hints)
{
    const QRect board = m_board->geometry();
    const auto attached = [&](const QRect& panel) {
        if (panel.isEmpty() || panel.top() < board.top() || panel.bottom() > board.bottom())
            return panel.isEmpty() ? QRect() : panel;
        const int under = ems(*this, 1);
        return panel.adjusted(panel.left() == board.right() + 1 ? -under : 0, 0,
                              panel.left() == m_hold->x() ? under : 0, 0);
    };
    m_plates = {title, attached(m_hold->geometry()), attached(m_figures->geometry()), attached(m_next->geometry())};
    if (!m_hints->isHidden() && !m_hints->hints().isEmpty())
        m_plates.append(attached(hints));
    update();
}

} // namespace stackwell
