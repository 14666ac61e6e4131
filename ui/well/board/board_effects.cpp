#include "board_effects.h"

#include "colors.h"

#include <QPainter>

#include <utility>

namespace stackwell {

namespace {

constexpr Duration kFlashLength = 160ms;
constexpr Duration kTrailLength = 200ms;
constexpr Duration kSweepLength = 280ms;
constexpr Duration kWipeLength = 400ms;
/// A piece that locks sooner than this after the last gets no effect unless it clears rows. That saves the few flashes
/// that FlashLimit allows for the clears.
constexpr Duration kShortestGapForFlash = 340ms;
constexpr int kLongestTrailRows = 9;
/// A catch-up after a stall can lock many pieces at once, and only the last few are worth showing.
constexpr std::size_t kMostEffects = 64;

void paintTrail(QPainter& painter, QRect area, const QColor& color, qreal left)
{
    area.setTop(area.bottom() - qRound(area.height() * left));
    QLinearGradient gradient(area.topLeft(), area.bottomLeft());
    gradient.setColorAt(0, faded(color, 0));
    gradient.setColorAt(1, faded(color, 0.4 * left));
    painter.fillRect(area, gradient);
}

/// A bright bar that parts in the middle and thins as it runs out to the walls.
void paintSweep(QPainter& painter, const QRect& row, const QColor& color, qreal left)
{
    painter.fillRect(row, faded(color, 0.35 * left * left));
    const int width = qRound(row.width() * left * left / 2);
    const int thinning = qRound(row.height() * (1 - left) * 0.4);
    const QRect bar = row.adjusted(0, thinning, 0, -thinning);
    const QColor light = faded(color, 0.3 + 0.6 * left);
    painter.fillRect(bar.adjusted(0, 0, width - bar.width(), 0), light);
    painter.fillRect(bar.adjusted(bar.width() - width, 0, 0, 0), light);
}

} // namespace

void BoardEffects::addLock(const Lock& lock, const Rulebook& rulebook, const Look& look, Duration now)
{
    const std::optional<Duration> before = std::exchange(m_lastLock, now);
    if ((lock.rows.none() && before && now - *before < kShortestGapForFlash) || !m_flashes.allows(now))
        return;
    const Squares squares = rulebook.squaresOf(lock.piece);
    const QColor color = look.paintOf(rulebook, lock.piece.shape).color;
    const QColor glow = look.choices().scheme == Scheme::Dark ? mixed(color, Qt::white, 0.75) : color;
    for (const Point square : squares) {
        // Flash only if no row was cleared, because a clear moves the squares from where they locked.
        if (lock.rows.none())
            m_effects.push_back({Kind::Flash, {square.x, square.y, square.x, square.y}, Qt::white, now, kFlashLength});
        const bool isOnTop =
            std::ranges::none_of(squares, [=](Point it) { return it.x == square.x && it.y > square.y; });
        if (isOnTop && lock.hardDropRows > 0) {
            const int top = square.y + std::min(lock.hardDropRows, kLongestTrailRows);
            m_effects.push_back({Kind::Trail, {square.x, square.y + 1, square.x, top}, color, now, kTrailLength});
        }
    }
    for (int y = 0; y < kMaxBoardRows; ++y) {
        if (lock.rows[y])
            m_effects.push_back({Kind::Sweep, {0, y, rulebook.setup().size.width - 1, y}, glow, now, kSweepLength});
    }
    if (m_effects.size() > kMostEffects)
        m_effects.erase(m_effects.begin(), m_effects.end() - kMostEffects);
}

void BoardEffects::addWipe(BoardSize visible, const Look& look, Duration now)
{
    if (m_flashes.allows(now))
        m_effects = {{Kind::Wipe,
                      {0, 0, visible.width - 1, visible.height - 1},
                      look.palette().color(role::kText),
                      now,
                      kWipeLength}};
}

void BoardEffects::dropFinished(Duration now)
{
    std::erase_if(m_effects, [now](const Effect& effect) { return now >= effect.start + effect.length; });
}

RowSet BoardEffects::sweptRows() const
{
    RowSet rows;
    for (const Effect& effect : m_effects) {
        if (effect.kind == Kind::Sweep && effect.start == m_effects.back().start)
            rows.set(effect.cells.bottom);
    }
    return rows;
}

QList<QRect> BoardEffects::areas(const CellGrid& grid) const
{
    QList<QRect> rects;
    for (const Effect& effect : m_effects)
        rects.append(grid.rectOf(effect.cells));
    return rects;
}

void BoardEffects::paint(QPainter& painter, const CellGrid& grid, Layer layer, Duration now) const
{
    for (const Effect& effect : m_effects) {
        const qreal left = 1 - std::chrono::duration<qreal>(now - effect.start) / effect.length;
        if (left <= 0 || (effect.kind == Kind::Trail) != (layer == Layer::UnderSquares))
            continue;
        const QRect area = grid.rectOf(effect.cells);
        switch (effect.kind) {
        case Kind::Flash:
            painter.fillRect(area.adjusted(1, 1, 0, 0), faded(effect.color, 0.5 * left));
            break;
        case Kind::Trail:
            paintTrail(painter, area, effect.color, left);
            break;
        case Kind::Sweep:
            paintSweep(painter, area, effect.color, left);
            break;
        case Kind::Wipe:
            paintTrail(painter, area, effect.color, left);
            break;
        }
    }
}

} // namespace stackwell
