#include "well_effects.h"

#include "board_view.h"
#include "game_view.h"
#include "scoring.h"
#include "theme.h"

#include <QLineF>

#include <algorithm>
#include <cmath>

namespace stackwell {

namespace {

constexpr int kLongestTrailRows = 10;
constexpr qreal kStreaksInBurst = 44;

} // namespace

WellEffects::WellEffects(const GameFeed& model, const BoardView& board, EffectLayer& layer)
    : QObject(&layer)
    , m_model(model)
    , m_board(board)
    , m_layer(layer)
{
    layer.keepClear(
        [&board, &layer] { return board.liveRegion().translated(board.mapTo(layer.parentWidget(), QPoint())); });
    connect(&model, &GameFeed::pieceLocked, this, &WellEffects::showLock);
    connect(&model, &GameFeed::pieceMoved, this, &WellEffects::showTurn);
    connect(&model, &GameFeed::gameReplaced, &layer, &EffectLayer::clear);
    connect(&model, &GameFeed::phaseChanged, &layer, [&layer](GameFeed::Phase phase) {
        if (phase == GameFeed::Phase::Paused)
            layer.clear();
    });
    connect(&model, &GameFeed::boardEmptied, this, [this] {
        const BoardSize size = m_model.game().setup().size;
        if (m_layer.allowsFlash())
            m_layer.add(std::make_unique<Trail>(areaOf({0, 0, size.width - 1, size.height - 1}),
                                                faded(m_layer.palette().color(role::kText), 0.4)));
    });
}

WellEffects::WellEffects(const GameView& view, TargetFinder findTarget, EffectLayer& layer)
    : WellEffects(view.model(), view.board(), layer)
{
    m_view = &view;
    m_findTarget = std::move(findTarget);
    layer.keepClear(
        [&view, &layer] { return view.panelRegion().translated(view.mapTo(layer.parentWidget(), QPoint())); });
}

void WellEffects::showLock(const Lock& lock)
{
    if (m_layer.strength() == 0)
        return;
    const QColor color = colorOf(lock.piece);
    showTrail(lock, color);
    if (lock.rows.any())
        showClear(lock, color);
    if (isDifficult(lock.spin, lock.rowCount()))
        burst(centerOf(lock.piece), color, lock.backToBack ? 1.3 : 1);
    else if (lock.spin != Spin::None)
        burst(centerOf(lock.piece), color, 0.5);
    // In a match, confetti would fall through the well of whoever is being attacked.
    if (lock.perfectClear && !m_findTarget)
        m_layer.celebrate();
    else if (lock.perfectClear)
        burst(areaOf({0, 0, m_board.picture().grid().columns - 1, m_board.picture().grid().wellRows - 1}).center(),
              kBrightGold, 1.2);
    if (m_findTarget)
        showAttack(lock, color);
}

void WellEffects::showTrail(const Lock& lock, const QColor& color)
{
    if (lock.hardDropRows == 0)
        return;
    const Squares squares = m_model.game().rulebook().squaresOf(lock.piece);
    for (const Point square : squares) {
        if (std::ranges::none_of(squares, [=](Point it) { return it.x == square.x && it.y > square.y; }))
            m_layer.add(std::make_unique<Trail>(
                areaOf({square.x, square.y + 1, square.x, square.y + std::min(lock.hardDropRows, kLongestTrailRows)}),
                faded(color, 0.2 + 0.4 * m_layer.strength())));
    }
}

/// The view still shows the board as it was before the lock, and so has the colours of the rows that went.
void WellEffects::showClear(const Lock& lock, const QColor& color)
{
    const BoardPicture& before = m_board.picture();
    const int columns = before.grid().columns;
    const qreal side = cellSide();
    const qreal force =
        (0.6 + 0.55 * m_layer.strength()) * (1 + 0.12 * lock.rowCount() + 0.04 * std::min(lock.combo, 8));
    const bool flashes = m_layer.allowsFlash();
    std::vector<Sparks::Spark> chips;
    for (int y = 0; y < before.grid().rows; ++y) {
        if (!lock.rows[y])
            continue;
        if (flashes)
            m_layer.add(std::make_unique<Beam>(
                areaOf({0, y, columns - 1, y}), 1.6 * side * force,
                mixed(color, Qt::white, lookOf(m_layer).choices().scheme == Scheme::Dark ? 0.45 : 0)));
        for (int i = 0; i < columns * (0.5 + 1.7 * m_layer.strength()); ++i) {
            const int x = i * 7 % columns;
            const QRgb own = before.at({x, y}).paint.color;
            const qreal outward = (2 * x < columns ? -1 : 1) * m_layer.between(1.1, 2.9) * std::min(columns, 12);
            const QPointF velocity = side * force * QPointF(outward, -m_layer.between(6, 30));
            chips.push_back({areaOf({x, y, x, y}).center(), velocity, side * m_layer.between(0.2, 0.5),
                             own != 0 ? QColor(own) : color});
        }
    }
    m_layer.add(std::make_unique<Sparks>(Sparks::Kind::Chips, std::move(chips), 34 * side, 700ms));
}

void WellEffects::showAttack(const Lock& lock, const QColor& color)
{
    const auto send = [&](QPointF meter, int rows, const QColor& impact) {
        if (rows == 0)
            return;
        m_layer.add(
            std::make_unique<Comet>(centerOf(lock.piece), meter, cellSide() * (0.25 + 0.14 * std::sqrt(rows)), color));
        burst(meter, impact, 0.35, Comet::kFlightTime);
    };
    send(m_view->mapTo(m_layer.parentWidget(), m_view->meterTop()), lock.attack - lock.sent,
         m_layer.palette().color(role::kAccent));
    if (const std::optional<QPointF> target = m_findTarget())
        send(*target, lock.sent, m_layer.palette().color(role::kDanger));
}

void WellEffects::showTurn(Move move)
{
    const Playfield& field = m_model.game().field();
    if (const std::optional<Piece>& piece = field.piece(); piece && move == Move::Turn && field.spin() != Spin::None)
        burst(centerOf(*piece), colorOf(*piece), 0.35);
}

void WellEffects::burst(QPointF center, const QColor& color, qreal size, Duration delay)
{
    const int count = qRound(kStreaksInBurst * size * (0.3 + 0.7 * m_layer.strength()));
    const qreal speed = 42 * cellSide() * size * (0.6 + 0.5 * m_layer.strength());
    std::vector<Sparks::Spark> streaks;
    for (int i = 0; i < count; ++i) {
        const qreal angleDegrees = 360 * (i + m_layer.between(0, 1)) / count;
        streaks.push_back({center, QLineF::fromPolar(speed * m_layer.between(0.55, 1.1), angleDegrees).p2(),
                           m_layer.between(0.1, 0.2) * cellSide() * std::sqrt(size),
                           i % 3 == 0 ? mixed(color, m_layer.palette().color(role::kText), 0.6) : color});
    }
    m_layer.add(std::make_unique<Sparks>(Sparks::Kind::Streaks, std::move(streaks), 0, 520ms), delay);
}

QRectF WellEffects::areaOf(Bounds cells) const
{
    const QRectF pixels = m_board.picture().grid().rectOf(cells);
    const qreal scale = m_board.devicePixelRatio();
    return {m_board.mapTo(m_layer.parentWidget(), pixels.topLeft() / scale), pixels.size() / scale};
}

QColor WellEffects::colorOf(const Piece& piece) const
{
    return lookOf(m_layer).paintOf(m_model.game().rulebook(), piece.shape).color;
}

QPointF WellEffects::centerOf(const Piece& piece) const
{
    return areaOf(boundsOf(m_model.game().rulebook().squaresOf(piece))).center();
}

} // namespace stackwell
