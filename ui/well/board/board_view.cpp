#include "board_view.h"

#include "backdrop.h"
#include "clipping.h"
#include "colors.h"
#include "language.h"
#include "lettering.h"
#include "look.h"
#include "numbers.h"
#include "preferences.h"
#include "theme.h"
#include "well_frame.h"

#include <QMap>
#include <QPaintEvent>
#include <QPainter>
#include <QScreen>

#include <numbers>

namespace stackwell {

namespace {

constexpr Duration kShortestWarning = 500ms;
constexpr Duration kPerfectClearBannerLength = 1200ms;
constexpr qreal kSlowestFrameRateHz = 60;
/// The floor comes back in two steps of this length. Each repaints the whole stack, so there are no more.
constexpr Duration kGiveStep = 45ms;
constexpr qreal kGiveShareOfCell = 0.16;
constexpr Duration kWarningPulse = 1600ms;
constexpr qreal kWarningShades = 12;

constexpr QColor kRibbonInk(0x24, 0x18, 0x00);

} // namespace

BoardView::BoardView(const GameFeed& model, const Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_preferences(preferences)
    , m_frames(this)
{
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &BoardView::animate);
    connect(&model, &GameFeed::stepped, this, &BoardView::refresh);
    connect(&model, &GameFeed::gameReplaced, this, &BoardView::startAfresh);
    connect(&model, &GameFeed::pieceLocked, this, &BoardView::showLock);
    connect(&model, &GameFeed::phaseChanged, this,
            [this](GameFeed::Phase phase) { phase == GameFeed::Phase::Paused ? startAfresh() : refresh(); });

    preferences.onChange({pref::kGhost, pref::kGrid}, this, &BoardView::startAfresh);
    followLook(this, [this] { startAfresh(); });
    keepTranslated(this, [this] { setAccessibleName(tr("Well")); });
    startAfresh();
}

void BoardView::setTarget(const Squares& cells, QPalette::ColorRole color)
{
    const bool isSame = cells == m_target && color == m_targetColor;
    m_target = cells;
    m_targetColor = color;
    if (!isSame)
        refresh();
}

void BoardView::setOutlines(const QList<PieceOutline>& outlines)
{
    if (std::exchange(m_outlines, outlines) != outlines)
        refresh();
}

void BoardView::setGhostAllowed(bool isAllowed)
{
    if (std::exchange(m_allowsGhost, isAllowed) != isAllowed)
        refresh();
}

void BoardView::setCursorCell(std::optional<Point> cell)
{
    for (const std::optional<Point> changed : {std::exchange(m_cursorCell, cell), cell}) {
        if (changed)
            updateDeviceRect(m_picture.grid().rectOf(*changed).adjusted(0, 0, 1, 1));
    }
}

QRegion BoardView::liveRegion() const
{
    QRegion region;
    const CellGrid& grid = m_picture.grid();
    for (int y = grid.rows - 1; m_model.phase() != GameFeed::Phase::Over && y >= 0; --y) {
        // The holes of the stack are included, or an effect would make them look filled.
        bool isOfStack = false;
        for (int x = 0; x < grid.columns; ++x)
            isOfStack =
                isOfStack || (m_picture.at({x, y}).paint.color != 0 && m_picture.at({x, y}).look == CellLook::Settled);
        QRect run;
        for (int x = 0; x <= grid.columns; ++x) {
            if (x < grid.columns && (isOfStack || m_picture.at({x, y}).paint.color != 0))
                run |= grid.rectOf(Point{x, y});
            else if (!run.isNull())
                region += fromDevice(std::exchange(run, {}).translated(0, m_givePx));
        }
    }
    return region;
}

void BoardView::animate()
{
    if (m_perfectClearUntil <= m_model.now().steady)
        m_perfectClearUntil.reset();
    followMotion();
    refresh();
}

void BoardView::paintEvent(QPaintEvent* event)
{
    // Moving to a screen of another scale changes the device pixels without a resize.
    if (m_picture.grid() != currentGrid())
        refresh();

    QPainter painter(this);
    paintEachRect(painter, event->region(), [&](const QRect& rect) {
        m_model.hasGame() ? paintPart(painter, rect) : paintBackdrop(painter, *this);
    });
}

void BoardView::paintPart(QPainter& painter, const QRect& part) const
{
    const qreal scale = devicePixelRatio();
    const QRect area = QRectF(QPointF(part.topLeft()) * scale, QSizeF(part.size()) * scale)
                           .toAlignedRect()
                           .adjusted(-1, -1 - m_givePx, 1, 1);
    const CellGrid& grid = m_picture.grid();
    const QRectF well(QPointF(grid.well().topLeft()) / scale, QSizeF(grid.well().size()) / scale);
    paintEachRect(painter, QRegion(part) - well.toRect().adjusted(2, 2, -2, -2), [&](const QRect& /*rect*/) {
        paintBackdrop(painter, *this);
        useDevicePixels(painter);
        const Backdrop* backdrop = Backdrop::behind(*this);
        const std::optional<Scene> scene = backdrop != nullptr ? backdrop->scene() : std::nullopt;
        paintSpawnBacking(painter, grid, palette());
        paintFrame(painter, grid, palette(), scene ? materialOf(*scene) : Material::Ink, m_warning);
    });

    useDevicePixels(painter);
    m_picture.paintWell(painter, area, palette());
    painter.fillRect(grid.well().left(), grid.well().bottom() + 1, grid.well().width() + 1, m_givePx + 1,
                     palette().color(role::kWell));
    // A countdown must be read, but the banner of a perfect clear must not hide the piece in play.
    if (m_perfectClearUntil)
        painter.drawPixmap(bannerRect().topLeft(), m_bannerPixmap);
    painter.translate(0, m_givePx);
    m_picture.paintSquares(painter, area, lookOf(*this).cells());
    if (m_cursorCell) {
        // The ring has two colours, so that it shows on any cell.
        const QRectF ring = grid.rectOf(*m_cursorCell).adjusted(0, 0, 1, 1);
        const qreal width = std::ceil(grid.side / 12.0);
        paintCard(painter, ring, width, Qt::transparent, palette().color(role::kWell), 2 * width);
        paintCard(painter, ring, width, Qt::transparent, palette().color(role::kText), width);
    }
    if (!m_perfectClearUntil)
        painter.drawPixmap(bannerRect().topLeft(), m_bannerPixmap);
}

void BoardView::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

CellGrid BoardView::currentGrid() const
{
    return m_model.hasGame() ? CellGrid::fitting(m_model.game().rulebook(), size() * devicePixelRatio()) : CellGrid();
}

BoardPicture BoardView::currentPicture() const
{
    BoardPicture picture(currentGrid(), m_showsGrid);
    if (!m_model.hasGame() || m_model.hidesStack())
        return picture;

    const Game& game = m_model.game();
    const Look& look = lookOf(*this);
    const std::optional<Piece>& piece = m_model.shownPiece();
    // Show the cleared rows as gaps only while no piece is in play, which is when the rules wait after a clear.
    picture.addStack(game, look, piece || m_model.phase() == GameFeed::Phase::Over ? RowSet() : m_openRows);
    if (m_model.isRunning() && m_model.now().steady < m_warnsUntil)
        picture.setWarns(true);
    if (!piece)
        return picture;
    const auto addOutline = [&](const PieceOutline& outline) {
        const QColor full =
            outline.shape ? QColor(look.paintOf(game.rulebook(), outline.shape).color) : palette().color(role::kText);
        picture.addTarget(outline.cells, mixed(palette().color(role::kWell), full, outline.strength));
    };
    std::for_each(m_outlines.crbegin(), m_outlines.crend(), addOutline);
    if (m_showsGhost && m_allowsGhost && game.tally().level < game.rulebook().rules().ghostBelowLevel)
        picture.addPiece(game.rulebook(), game.field().landing(*piece), look, CellLook::Ghost);
    // The next outline stays whole, until the ghost takes its place exactly.
    if (!m_outlines.isEmpty()
        && !std::ranges::is_permutation(m_outlines.first().cells,
                                        game.rulebook().squaresOf(game.field().landing(*piece))))
        addOutline(m_outlines.first());
    picture.addTarget(m_target, palette().color(m_targetColor));
    picture.addPiece(game.rulebook(), *piece, look, CellLook::Falling);
    return picture;
}

QString BoardView::currentBanner() const
{
    if (const Duration left = m_model.countdownLeft(); left > 0s)
        return formatCount((left - 1us) / kCountdownBeat + 1);
    return m_perfectClearUntil ? tr("Perfect clear") : QString();
}

void BoardView::refresh()
{
    const BoardPicture before = std::exchange(m_picture, currentPicture());
    if (const std::optional<QList<QRect>> differences = m_picture.differencesFrom(before)) {
        for (const QRect& rect : *differences)
            updateDeviceRect(rect.adjusted(0, 0, 0, m_givePx));
    } else {
        update();
    }

    if (m_picture.warns() && !before.warns())
        m_warnsUntil = m_model.now().steady + kShortestWarning;
    if (m_picture.warns() != before.warns())
        followMotion();
    const bool isResized = m_picture.grid() != before.grid();
    if (const QString text = currentBanner(); std::exchange(m_banner, text) != text || isResized)
        renderBanner();

    const bool warningMoves =
        m_picture.warns() && m_model.isRunning() && (motionStrength() > 0 || !isInDanger(m_model.game()));
    if (!m_struckAt && !warningMoves && !m_perfectClearUntil && m_model.phase() != GameFeed::Phase::Countdown)
        m_frames.stop();
    else if (!m_frames.isActive())
        m_frames.start(static_cast<int>(1000 / std::max(kSlowestFrameRateHz, screen()->refreshRate())));
}

void BoardView::startAfresh()
{
    m_showsGhost = m_preferences.get(pref::kGhost);
    m_showsGrid = m_preferences.get(pref::kGrid);
    m_openRows.reset();
    m_struckAt.reset();
    m_givePx = 0;
    m_perfectClearUntil.reset();
    refresh();
    update();
}

void BoardView::showLock(const Lock& lock)
{
    m_openRows = lock.rows;
    if (lock.hardDropRows > 0 && motionStrength() > 0)
        m_struckAt = m_model.now().steady;
    if (lock.perfectClear)
        m_perfectClearUntil = m_model.now().steady + kPerfectClearBannerLength;
}

void BoardView::updateDeviceRect(const QRect& rect)
{
    update(fromDevice(rect));
}

QRect BoardView::fromDevice(const QRect& rect) const
{
    const qreal scale = devicePixelRatio();
    // At a fractional scale the widget's corner was rounded to a pixel, so everything may be off by one pixel.
    const int slack = scale == std::floor(scale) ? 0 : 1;
    const QRectF padded = rect.adjusted(-slack, -slack, slack, slack);
    return QRectF(padded.topLeft() / scale, padded.size() / scale).toAlignedRect();
}

qreal BoardView::motionStrength() const
{
    return m_keepsStill ? 0 : lookOf(*this).choices().effectsStrength;
}

/// The give of the floor and the pulse of the frame.
void BoardView::followMotion()
{
    const Duration now = m_model.now().steady;
    const qreal strength = motionStrength();
    const CellGrid& grid = m_picture.grid();
    const auto stepsLeft = m_struckAt ? 2 - (now - *m_struckAt) / kGiveStep : 0;
    if (stepsLeft <= 0)
        m_struckAt.reset();
    const int give =
        m_struckAt ? qRound(grid.side * kGiveShareOfCell * strength * static_cast<qreal>(stepsLeft) / 2) : 0;
    if (std::exchange(m_givePx, give) != give) {
        // The stack, the ghost and the piece each have a rectangle, because the well between them stays as it is.
        QMap<CellLook, QRect> moved{{CellLook::Settled, grid.rectOfRow(0)}};
        for (int y = 0; y < grid.rows; ++y) {
            for (int x = 0; x < grid.columns; ++x) {
                if (const Tile tile = m_picture.at({x, y}); tile.paint.color != 0)
                    moved[tile.look] |= grid.rectOf(Point{x, y});
            }
        }
        for (const QRect& squares : std::as_const(moved))
            updateDeviceRect(squares.adjusted(0, 0, 1, 1 + qCeil(grid.side * kGiveShareOfCell)));
    }

    const qreal wave = strength > 0
        ? std::cos(2 * std::numbers::pi * (std::chrono::duration<qreal>(now % kWarningPulse) / kWarningPulse))
        : 1;
    const qreal warning = m_picture.warns() ? std::round(kWarningShades * (0.65 + 0.35 * wave)) / kWarningShades : 0;
    if (std::exchange(m_warning, warning) != warning)
        update(QRegion(fromDevice(grid.frame())) - fromDevice(grid.well()).adjusted(2, 2, -2, -2));
}

/// Draws the banner once into a pixmap, because Qt draws letters this large from their outlines, which is slow.
void BoardView::renderBanner()
{
    updateDeviceRect(bannerRect());
    m_bannerPixmap = {};
    if (m_banner.isEmpty())
        return;
    const QRect well = m_picture.grid().well();
    const int height = std::max(1, std::min(well.width(), well.height()) * 2 / 5);
    m_bannerPixmap = QPixmap(well.width(), height);
    m_bannerPixmap.fill(Qt::transparent);

    const bool countsDown = m_model.countdownLeft() > 0s;
    m_bannerTopPx = well.top() + (well.height() - height) * 2 / 5;
    // A game that is continued must show its piece during the countdown.
    if (const std::optional<Piece>& piece = m_model.shownPiece(); piece && countsDown) {
        const QRect taken = m_picture.grid().rectOf(boundsOf(m_model.game().rulebook().squaresOf(*piece)));
        if (taken.intersects(bannerRect()))
            m_bannerTopPx = taken.top() - height >= well.top() ? taken.top() - height : taken.bottom() + 1;
    }
    QPainter painter(&m_bannerPixmap);
    painter.setFont(withPixelSize(styledFont(*this, TextStyle::Display), height * (countsDown ? 0.62 : 0.3)));
    if (countsDown) {
        paintPlate(painter, QRectF((well.width() - height) / 2.0, 0, height, height), height / 2.0, palette());
    } else {
        const qreal slant = height / 12.0;
        const QRectF ribbon(0, 0.26 * height, well.width(), 0.48 * height);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(kBrightGold);
        painter.drawPolygon(
            QPolygonF{{ribbon.topLeft() + QPointF(0, slant), ribbon.topRight() - QPointF(0, slant),
                       ribbon.bottomRight() - QPointF(0, slant), ribbon.bottomLeft() + QPointF(0, slant)}});
    }
    painter.setPen(countsDown ? palette().color(role::kText) : kRibbonInk);
    drawFitted(painter, m_bannerPixmap.rect().adjusted(height / 10, 0, -height / 10, 0), Qt::AlignHCenter, m_banner);
    updateDeviceRect(bannerRect());
}

QRect BoardView::bannerRect() const
{
    const QRect well = m_picture.grid().well();
    return {QPoint(well.left(), m_bannerTopPx), m_bannerPixmap.size()};
}

} // namespace stackwell
