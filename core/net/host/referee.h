#pragma once

#include "room_log.h"
#include "round_setup.h"
#include "streamed_well.h"

#include <QObject>

#include <map>
#include <set>

namespace stackwell {

/// What a player must have done by the time that it answers a ping, because it has by then read all that came before.
struct Duty {
    RoundSerial round{};
    std::size_t attacksTaken = 0;
    Time reached{};
};

/// Runs a room's matches on the host. It replays each player's moves, puts those that are possible in the log, plays
/// the room's bots, and declares the results.
class Referee : public QObject {
    Q_OBJECT

public:
    /// `clock` gives the host's time.
    Referee(Clock clock, RoomLog& log, QObject* parent);

    bool isInMatch() const { return m_start.has_value(); }
    bool isInRound() const { return m_round.has_value(); }
    RoundSerial latestRound() const { return m_latestRound; }
    /// In the match that is being played.
    bool isSeated(MemberId member) const;
    /// From where a newcomer needs the log to follow the round.
    LogPosition neededFrom() const { return isInRound() ? m_roundBeginsAt : m_log.end(); }
    Duration timeSinceRound() const { return now() - m_roundEndedAt; }

    /// Those in `bots` are played here. With a seed, the rounds get that one and those after it.
    void startMatch(const RoomRules& rules, const std::vector<Member>& players, const std::set<MemberId>& bots,
                    std::optional<Seed> seed);
    void startNextRound();

    // These give the reason if the member is to be dropped.
    std::optional<Parting> play(MemberId member, const RoundMoves& message);
    std::optional<Parting> takeDivergence(MemberId member, RoundSerial round);
    std::optional<Parting> check(MemberId member, const Duty& duty) const;

    Duty dutyOf(MemberId member) const;
    void withdraw(MemberId member);
    void tick();

signals:
    /// The log has an entry that should not wait for the next tick.
    void urgentNews();
    void roundEnded();
    void matchEnded(const stackwell::MatchOutcome& outcome);

private:
    Duration now() const { return m_clock().steady; }
    Time roundTime() const { return now() - m_start.value().hostTimeAtZero; }
    /// Nothing unless the member plays in that round, and that is running.
    std::optional<WellIndex> playingWell(MemberId member, RoundSerial round) const;
    void startRound();
    void playBot(MemberId member, bool isUrgent);
    void stopIdleBots();
    void endRound(RoundEnd::Kind kind);
    void endMatchIfDecided();

    Clock m_clock;
    RoomLog& m_log;
    std::optional<RoundStart> m_start; ///< Between rounds, its seats have their wins so far.
    std::optional<StreamedRound> m_round;
    std::optional<Seed> m_nextSeed;
    RoundSerial m_latestRound = RoundSerial::None;
    LogPosition m_roundBeginsAt{};
    Duration m_roundEndedAt{};
    std::set<MemberId> m_gone;
    std::set<MemberId> m_haveDiverged;
    std::map<MemberId, StreamedWell*> m_bots;
};

} // namespace stackwell
