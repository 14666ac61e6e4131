#include "timeline_bar.h"

#include "colors.h"
#include "lettering.h"
#include "replay_player.h"
#include "theme.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QSignalBlocker>
#include <QSizePolicy>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stackwell {

TimelineBar::TimelineBar(ReplayPlayer& player, QWidget* parent)
    : QAbstractSlider(parent)
    , m_player(player)
{
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setSingleStep(1000);
    setPageStep(10'000);
    connect(&player, &ReplayPlayer::positionChanged, this, [this] {
        if (!m_player.hasGame())
            return;
        const QSignalBlocker blocker(this);
        setMaximum(static_cast<int>(wholeMilliseconds(m_player.timeline().end().time)));
        setValue(static_cast<int>(wholeMilliseconds(m_player.position().time)));
    });
    connect(&player, &ReplayPlayer::phaseChanged, this, [this] {
        if (!m_player.hasGame())
            m_marks = {};
    });
    followLook(this, [this] { m_marks = {}; });
    connect(this, &TimelineBar::valueChanged, this, [this](int position) {
        m_player.seek(position == maximum() ? kLatestTime : std::chrono::milliseconds(position));
    });
}

QSize TimelineBar::sizeHint() const
{
    return {ems(*this, 20), ems(*this, 2.2)};
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_player.hasGame())
        return;
    if (m_marks.size() != size() * devicePixelRatio())
        renderMarks();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_marks);
    QRectF played = track();
    played.setRight(xOf(m_player.position().time));
    painter.fillRect(played, palette().color(role::kAccent));
    const qreal radius = 0.45 * emOf(*this);
    paintCard(painter, {played.right() - radius, played.center().y() - radius, 2 * radius, 2 * radius}, radius,
              palette().color(role::kText), Qt::transparent);
}

void TimelineBar::mousePressEvent(QMouseEvent* event)
{
    m_wasPlaying = m_player.isRunning();
    m_player.pause();
    mouseMoveEvent(event);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event)
{
    setValue(qRound(std::clamp((event->position().x() - track().left()) / track().width(), 0.0, 1.0) * maximum()));
}

void TimelineBar::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    if (std::exchange(m_wasPlaying, false) && value() < maximum())
        m_player.play();
}

QRectF TimelineBar::track() const
{
    const qreal em = emOf(*this);
    return {std::round(0.6 * em), std::round(1.3 * em), width() - 2 * std::round(0.6 * em), std::round(0.25 * em)};
}

qreal TimelineBar::xOf(Time time) const
{
    return track().left()
        + track().width() * (std::chrono::duration<qreal>(time) / std::max<Time>(m_player.timeline().end().time, 1us));
}

void TimelineBar::renderMarks()
{
    m_marks = QPixmap(size() * devicePixelRatio());
    m_marks.setDevicePixelRatio(devicePixelRatio());
    m_marks.fill(Qt::transparent);
    QPainter painter(&m_marks);
    const QRectF line = track();
    const qreal em = emOf(*this);
    const qreal thickness = std::max(2.0, std::round(em / 7));
    painter.fillRect(line, palette().color(role::kEdge));
    for (const TimelineEvent& event : m_player.timeline().events()) {
        if (event.rows == 0 && !event.isFinesseFault)
            continue;
        const qreal x = std::round(xOf(event.position.time) - thickness / 2);
        const qreal height = std::round((0.2 + 0.2 * std::min<int>(event.rows, 4)) * em);
        if (event.rows > 0)
            painter.fillRect(QRectF(x, line.top() - 2 - height, thickness, height),
                             palette().color(isDifficult(event.spin, event.rows) ? role::kGold : role::kQuietText));
        if (event.isFinesseFault)
            painter.fillRect(QRectF(x, line.bottom() + 3, thickness, 1.5 * thickness), palette().color(role::kDanger));
    }
}

} // namespace stackwell
