#include "effect_layer.h"

#include "bundled_shapes.h"
#include "effects.h"
#include "theme.h"

#include <QEvent>
#include <QLineF>
#include <QPaintEvent>
#include <QPainter>
#include <QScreen>
#include <QtMath>

#include <algorithm>

namespace stackwell {

namespace {

/// A catch-up after a stall can lock many pieces at once, and only the last few are worth showing.
constexpr std::size_t kMostRunningEffects = 32;
constexpr qreal kSlowestEffectRateHz = 60;
/// What must be repainted is rounded to tiles, because many small rectangles cost more than a few larger ones.
constexpr int kTilesDown = 36;
constexpr qreal kMostConfetti = 110;

} // namespace

EffectLayer::EffectLayer(Clock clock, QWidget* screen)
    : QWidget(screen)
    , m_clock(std::move(clock))
    , m_frames(this)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(screen->rect());
    screen->installEventFilter(this);
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &EffectLayer::animate);
    followLook(this, [this] { clear(); });
}

qreal EffectLayer::strength() const
{
    return lookOf(*this).choices().effectsStrength;
}

qreal EffectLayer::between(qreal low, qreal high)
{
    constexpr int kSteps = 1000;
    return low + (high - low) * m_random.below(kSteps) / kSteps;
}

void EffectLayer::add(std::unique_ptr<Effect> effect, Duration delay)
{
    if (strength() == 0)
        return;
    if (m_running.size() == kMostRunningEffects)
        m_running.erase(m_running.begin());
    m_running.push_back({std::move(effect), m_clock().steady + delay});
    // The first frame comes after that of the move, so that it never holds up the piece.
    if (!m_frames.isActive())
        m_frames.start(static_cast<int>(1000 / std::max(kSlowestEffectRateHz, screen()->refreshRate())));
}

void EffectLayer::celebrate()
{
    const qreal unit = height();
    std::vector<Sparks::Spark> confetti;
    for (int i = 0; i < kMostConfetti * strength(); ++i) {
        const bool isLeft = i % 2 == 0;
        const qreal angleDegrees = between(28, 84);
        const QPointF velocity =
            QLineF::fromPolar(unit * between(1.4, 4.3), isLeft ? angleDegrees : 180 - angleDegrees).p2();
        confetti.push_back({{isLeft ? 0.0 : width(), unit},
                            velocity,
                            unit * between(0.011, 0.019),
                            lookOf(*this).paintOf(tetrominoes(), static_cast<ShapeId>(i % kTetrominoCount)).color});
    }
    add(std::make_unique<Sparks>(Sparks::Kind::Confetti, std::move(confetti), 1.1 * unit, 1900ms));
}

void EffectLayer::clear()
{
    m_running.clear();
    animate();
}

std::vector<const Effect*> EffectLayer::effects() const
{
    std::vector<const Effect*> all(m_running.size());
    std::ranges::transform(m_running, all.begin(), [](const Running& running) { return running.effect.get(); });
    return all;
}

void EffectLayer::animate()
{
    m_frameTime = m_clock().steady;
    std::erase_if(m_running,
                  [this](const Running& running) { return m_frameTime >= running.start + running.effect->length(); });
    m_covered = coveredRegion();
    // All that was painted is wiped, even where the stack has grown over it since.
    update(std::exchange(m_painted, {}));
    if (!m_covered.isEmpty())
        update(m_covered - keptClear());
    if (m_running.empty())
        m_frames.stop();
}

bool EffectLayer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::Hide) {
        clear();
        setGeometry(parentWidget()->rect());
    }
    return false;
}

void EffectLayer::paintEvent(QPaintEvent* event)
{
    QRegion allowed = event->region() & m_covered;
    if (allowed.isEmpty())
        return;
    allowed -= keptClear();
    m_painted += allowed;
    QPainter painter(this);
    painter.setClipRegion(allowed);

    painter.setPen(Qt::NoPen);
    for (const Running& running : m_running) {
        if (running.start <= m_frameTime)
            running.effect->paint(painter, ageOf(running));
    }
}

QRegion EffectLayer::keptClear() const
{
    QRegion all;
    for (const std::function<QRegion()>& region : m_keptClear)
        all += region();
    return all;
}

QRegion EffectLayer::coveredRegion() const
{
    const int tile = height() / kTilesDown + 1;
    const int columns = width() / tile + 1;
    std::vector<bool> isCovered(static_cast<std::size_t>(columns) * kTilesDown);
    for (const Running& running : m_running) {
        for (const QRectF& area :
             running.start <= m_frameTime ? running.effect->areasAt(ageOf(running)) : QList<QRectF>()) {
            const QRect shown = area.toAlignedRect().adjusted(-1, -1, 1, 1) & rect();
            for (int y = shown.top() / tile; !shown.isEmpty() && y <= shown.bottom() / tile; ++y) {
                for (int x = shown.left() / tile; x <= shown.right() / tile; ++x)
                    isCovered[y * columns + x] = true;
            }
        }
    }
    QRegion region;
    for (int i = 0; i < std::ssize(isCovered); ++i) {
        if (isCovered[i])
            region += QRect(i % columns * tile, i / columns * tile, tile, tile);
    }
    return region;
}

} // namespace stackwell
