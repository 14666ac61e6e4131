#pragma once

#include "game_feed.h"
#include "streamed_round.h"

namespace stackwell {

/// Shows a well that is played elsewhere. Its moves arrive in bursts, so it stays a little behind them and plays each
/// at its own time.
class RivalFeed : public GameFeed {
    Q_OBJECT

public:
    RivalFeed(Clock clock, QObject* parent);

    /// `round` must live until finish(). `time` is the round's game time now.
    void start(const StreamedRound& round, WellIndex well, Time time);
    /// Moves on by the time since the last call.
    void advance();
    /// Shows that game from now on.
    void finish(Game last);

    Time elapsed() const override { return hasGame() ? std::max(game().time(), Time::zero()) : Time(); }
    Duration countdownLeft() const override;

private:
    void playUntil(Time time);

    const StreamedRound* m_round = nullptr;
    WellIndex m_well{};
    std::size_t m_recordsPlayed = 0;
    Duration m_steadyAtTimeZero{};
    Duration m_advancedAt{};
};

} // namespace stackwell
