#pragma once

#include "host_line.h"
#include "round_setup.h"
#include "streamed_well.h"

#include <QObject>
#include <QTimer>

#include <deque>
#include <map>
#include <set>

namespace stackwell {

/// A room as one of its guests has it: who is there, the round as far as the log has told it, and the guest's own well.
class RoomGuest : public QObject {
    Q_OBJECT

public:
    /// How a round has ended for this guest.
    enum class Outcome : std::uint8_t { Decided, Diverged, TooLong, BrokenOff };

    struct Round {
        RoundStart start;
        StreamedRound play;
        std::optional<WellIndex> ownWell;
        std::vector<RoundSeat> seats; ///< Once the round has ended, their wins include it.
        std::set<WellIndex> withdrawn{};
        std::vector<Departure> departures{}; ///< Of its players, in it or in the break after it.
        Duration endedAt{};
        bool hasDiverged = false; ///< Its moves are then no longer followed.
        std::optional<Outcome> outcome{};
        std::optional<WellIndex> winner{};
        std::optional<MatchEnd> matchEnd{};
    };

    RoomGuest(Network& network, const Invite& invite, const Hello& hello, const Clock& clock = readSystemClock,
              QObject* parent = nullptr);

    HostLine& line() { return m_line; }
    const HostLine& line() const { return m_line; }
    const RoomState& room() const { return m_room; }
    /// Null if there is no such member.
    const Member* member(MemberId id) const;
    const Member* self() const { return member(m_line.ownId()); }
    bool isLeader() const { return self() != nullptr && m_room.leader == m_line.ownId(); }
    std::optional<int> pingMsOf(MemberId id) const;
    bool isReady() const { return m_wishes.readyFor == m_room.readyCall; }
    bool wantsToPlay() const { return m_wishes.wantsToPlay; }

    /// The latest round, whether or not it has ended.
    const std::optional<Round>& round() const { return m_round; }
    bool isInRound() const { return m_round && !m_round->outcome; }
    /// By the host's clock. This needs a round.
    Time roundTime() const { return m_line.hostTime() - m_round.value().start.hostTimeAtZero; }
    /// Until the next round starts at the latest. This needs a round that has ended.
    std::chrono::seconds breakLeft() const;
    StreamedWell& well() { return m_well; }
    const StreamedWell& well() const { return m_well; }

    void open();
    void say(const QString& text) const;
    void setReady(bool isReady);
    void setWantsToPlay(bool wants);
    /// One of the leader's messages. It does nothing for another guest.
    void lead(const Message& request) const;
    /// Does all that is due. A timer calls it.
    void tick();

signals:
    void roomChanged();
    void pingsChanged();
    /// A ChatLine, an Arrival or a Departure.
    void announced(const stackwell::Message& line);
    void roundStarted();
    /// A well has chosen another target, or has gone out.
    void standingsChanged();
    void roundEnded();
    void matchEnded(const stackwell::MatchOutcome& outcome);

private:
    void take(const Message& message);
    void takeState(RoomState state);
    void takePing(const Ping& ping);
    void takeStart(RoundStart start);
    void takeMoves(const RoundMoves& message);
    void takeDeparture(const Departure& departure);
    void takeWithdrawal(WellIndex well);
    void takeEnd(const RoundEnd& end);
    void takeMatchEnd(const MatchEnd& end);
    void refuseMessage();
    void endRound(Outcome outcome);
    void sendMoves(bool isUrgent);
    void sendAgain();
    void followLine();

    Clock m_clock;
    HostLine m_line;
    RoomState m_room;
    std::map<MemberId, int> m_pingsMs;
    SetWishes m_wishes;
    std::optional<Round> m_round;
    StreamedWell m_well;
    std::deque<Moves> m_unconfirmed; ///< Own moves that have not come back in the log yet.
    QTimer m_ticks;
};

} // namespace stackwell
