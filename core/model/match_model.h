#pragma once

#include "clock.h"
#include "game_model.h"
#include "match.h"
#include "packed_recording.h"

#include <QObject>
#include <QTimer>

#include <memory>
#include <optional>
#include <vector>

namespace stackwell {

/// Runs the wells of a Match on one clock, a round at a time.
///
/// The wells move through game time together, from one deadline to the next, so that a late timer cannot change who
/// went out first. They also pause together.
class MatchModel : public QObject {
    Q_OBJECT

public:
    using Phase = GameFeed::Phase;

    MatchModel(const Clock& clock, Match match, QObject* parent = nullptr);

    const Match& match() const { return m_match; }
    GameModel& well(WellIndex index) const { return *m_wells.at(indexOf(index)); }
    /// The round's: it is Over only when the round has been decided.
    Phase phase() const { return m_phase; }
    bool isRunning() const { return m_phase == Phase::Countdown || m_phase == Phase::Playing; }
    /// Every well of the round as it is now, closed.
    PackedRecording recording() const;

    /// `round` has a well for each of the match's, and no records.
    void startRound(const Recording& round, Duration countdown);
    /// Brings a recorded round back, paused or over. If it is over, roundEnded() is not emitted again.
    void load(const Recording& round);
    void clear();
    void pause();
    void resume(Duration countdown);
    void setTargeting(WellIndex index, Targeting targeting) { m_match.setTargeting(index, targeting); }
    /// Ends the round now. Those wells go out in that order, as far as they are still in, until one well is left.
    void stopInOrder(const std::vector<WellIndex>& wells);

    /// Delivers the attacks of the present instant, and ends the round if that instant has decided it. This happens by
    /// itself before time moves on, and when control returns to the event loop.
    void settle();

signals:
    void phaseChanged(stackwell::GameFeed::Phase phase);
    /// The match has given a well its place.
    void wellWentOut();
    /// Comes before the change of phase.
    void roundEnded();

private:
    void watch(WellIndex index);
    void advanceTogether();
    Time reachedTime() const;
    void followWells();

    Match m_match;
    std::vector<std::unique_ptr<GameModel>> m_wells;
    Phase m_phase = Phase::NoGame;
    QTimer m_settleTimer;
    bool m_isChangingWells = false; ///< Keeps the wells' signals from starting a change within a change.
};

} // namespace stackwell
