#pragma once

#include "clock.h"
#include "effect.h"
#include "flash_limit.h"
#include "random.h"

#include <QRegion>
#include <QTimer>
#include <QWidget>

#include <functional>
#include <memory>
#include <vector>

namespace stackwell {

/// Lies over a whole screen and paints its effects. They are only painted: the game never waits for one.
class EffectLayer : public QWidget {
    Q_OBJECT

public:
    EffectLayer(Clock clock, QWidget* screen);

    /// From 0, at which nothing is shown, to 1.
    qreal strength() const;
    /// For the look of an effect. It has nothing to do with a game's own random numbers.
    qreal between(qreal low, qreal high);

    void add(std::unique_ptr<Effect> effect, Duration delay = {});
    /// Whether something bright may be added now. If so, it is counted against the limit on flashes.
    bool allowsFlash() { return strength() > 0 && m_flashes.allows(m_clock().steady); }
    /// Confetti over the whole screen.
    void celebrate();
    void clear();
    std::vector<const Effect*> effects() const;

    /// Nothing is ever painted on what `region` gives.
    void keepClear(std::function<QRegion()> region) { m_keptClear.push_back(std::move(region)); }
    /// Advances the effects by one frame.
    void animate();

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Running {
        std::unique_ptr<Effect> effect;
        Duration start;
    };

    qreal ageOf(const Running& running) const
    {
        return std::chrono::duration<qreal>(m_frameTime - running.start).count();
    }
    QRegion keptClear() const;
    QRegion coveredRegion() const;

    Clock m_clock;
    std::vector<Running> m_running;
    std::vector<std::function<QRegion()>> m_keptClear;
    QRegion m_covered;
    QRegion m_painted; ///< Since the last frame.
    Duration m_frameTime{};
    FlashLimit m_flashes;
    Random m_random{Seed{}};
    QTimer m_frames; ///< Runs only while something moves.
};

} // namespace stackwell
