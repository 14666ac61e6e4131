#pragma once

#include "clock.h"
#include "game_feed.h"
#include "timeline.h"

#include <QTimer>

#include <array>
#include <optional>

namespace stackwell {

/// Shows a recorded game at any speed and from any point. It changes neither the recording nor anything stored.
class ReplayPlayer : public GameFeed {
    Q_OBJECT

public:
    enum class StepDirection : std::int8_t { Back = -1, Forward = 1 };
    static constexpr std::array kSpeedsPercent{25, 50, 100, 200, 400, 800};

    explicit ReplayPlayer(Clock clock = readSystemClock, QObject* parent = nullptr);

    /// Shows the replay at its start, paused.
    void open(Timeline timeline);
    void close();
    /// This throws if no replay is open.
    const Timeline& timeline() const { return m_timeline.value(); }
    TimelinePosition position() const { return m_position; }
    int speedPercent() const { return m_speedPercent; }
    /// The keys that are down, and those tapped so briefly that they would not be seen.
    ActionSet shownKeys() const;

    Time elapsed() const override { return m_position.time; }
    Duration realTimeFor(Duration gameTime) const override { return gameTime * 100 / m_speedPercent; }

    /// Plays on, or from the start if the replay is at its end.
    void play();
    void pause();
    void setSpeedPercent(int percent);
    void seek(Time time);
    /// Pauses just after the next or the previous lock.
    void stepPiece(StepDirection direction);
    /// Keeps to another player's time and pace, for the other wells of a round.
    void follow(const ReplayPlayer& leader);
    /// Brings the replay up to the clock. The timer calls it.
    void catchUp();

signals:
    void positionChanged();

private:
    void playTo(TimelinePosition position);
    void jumpTo(TimelinePosition position);

    std::optional<Timeline> m_timeline;
    TimelinePosition m_position;
    int m_speedPercent = 100;
    Duration m_lastSeen{};
    QTimer m_timer;
};

} // namespace stackwell
