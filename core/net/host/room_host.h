#pragma once

#include "guest_line.h"
#include "invite.h"
#include "room_door.h"

#include <QObject>
#include <QTimer>

#include <map>

namespace stackwell {

struct RoomOptions {
    RoomRules rules{};
    QByteArray inviteSecret = freshSecret();
    /// The seat secret of the guest who leads the room. Without one, the guest who has been there longest leads.
    QByteArray ownerSecret{};
    /// Makes a room with that many seats and no leader, whose guests count as ready when they come.
    std::optional<int> fixedPlayers{};
    bool playsOneMatch = false;
    std::optional<Seed> seed{};
};

/// A room as its host keeps it: who is in it, what they ask for, and when a match starts. Everyone who takes part is a
/// guest, even the player who hosts.
class RoomHost : public QObject {
    Q_OBJECT

public:
    RoomHost(Network& network, RoomOptions options, const Clock& clock = readSystemClock, QObject* parent = nullptr);
    /// Tells the guests that the room has closed.
    ~RoomHost() override;

    /// Gives the invite to the room.
    Result<Invite> listen(const Endpoint& where);
    /// With a name, the room is listed on the local network, and guests without the invite may ask to come in.
    void setListed(const std::optional<QString>& name);
    /// Whether every guest has had all that has happened.
    bool isEveryoneUpToDate() const;
    /// Does all that is due. A timer calls it.
    void tick();

signals:
    /// An Arrival or a Departure.
    void membersChanged(const stackwell::Message& change);
    void matchEnded(const stackwell::MatchOutcome& outcome);
    /// After the owner has removed a guest, whom the old invite would let back in.
    void inviteRenewed(const QByteArray& secret);

private:
    struct Occupant {
        Member member;
        bool wantsToPlay = true;
        bool hasPlayed = false;
        QByteArray seatSecret{};
        std::optional<GuestLine> line{}; ///< Nothing for the room's own bots.
        std::optional<RoomState> knownState{};
    };

    Duration now() const { return m_clock().steady; }
    int seatCount() const { return m_options.fixedPlayers.value_or(kMostPlayers); }
    std::vector<Member> players() const;
    int spectatorCount() const { return static_cast<int>(m_occupants.size() - players().size()); }
    MemberId leader() const;
    std::optional<MemberId> holderOf(const QByteArray& seatSecret) const;
    std::optional<QByteArray> secretNamed(const QByteArray& keyName) const;

    void admit(std::unique_ptr<Connection> connection, const Hello& hello);
    Occupant& add(const QString& name, int botLevel, bool wantsToPlay);
    void drop(MemberId id, Parting reason);
    void giveOutSeats();

    void read(MemberId id);
    /// Gives the reason if the guest is to be dropped for it.
    std::optional<Parting> take(Occupant& sender, const Message& message);
    std::optional<Parting> takeFromLeader(const Message& message);
    void setHandicap(const SetHandicap& request);
    void takeWishes(Occupant& sender, const SetWishes& wishes);
    void remove(MemberId id);

    void makeAllUnready();
    void startWhatIsDue();
    void sendNews();
    void sendState();
    void sendPings();

    Network& m_network;
    RoomOptions m_options;
    Clock m_clock; ///< Counts from the room's opening.
    RoomLog m_log;
    Referee m_referee;
    RoomDoor m_door;
    std::map<MemberId, Occupant> m_occupants; ///< In the order of their arrival.
    int m_arrivalCount = 0;
    int m_botCount = 0;
    ReadyCall m_readyCall{};
    Listening m_listening;
    std::unique_ptr<NetworkTask> m_listing;
    QTimer m_ticks;
    QTimer m_soon; ///< Sends the news when control returns to the event loop.
};

} // namespace stackwell
