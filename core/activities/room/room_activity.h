#pragma once

#include "activity.h"
#include "hosted_room.h"
#include "room_guest.h"
#include "round_figures.h"

#include <memory>

namespace stackwell {

/// Being in a room, as its host or as a guest. It keeps each round as a replay. A RoomRoundActivity on top of it shows
/// the round.
class RoomActivity : public Activity {
    Q_OBJECT

public:
    /// Without an invite, it makes a room.
    RoomActivity(ActivityContext context, std::optional<Invite> invite);

    const ActivityContext& context() const { return m_context; }
    /// Null before begin(), and if the network could not be opened.
    RoomGuest* guest() const { return m_guest.get(); }
    /// Null unless this player hosts.
    HostedRoom* hosted() const { return m_hosted.get(); }
    HostLine::State state() const;
    /// Why the player is not in the room, once the state is Ended.
    QString ending() const { return m_guest ? m_guest->line().ending() : m_failure; }
    /// What to send to a friend. A guest may have none.
    std::optional<Invite> invite() const;
    /// The same again, after a failure.
    std::unique_ptr<Activity> again() const { return std::make_unique<RoomActivity>(m_context, m_invite); }
    /// Of the latest match, each with the player's own well first.
    const std::vector<RoundFigures>& finishedRounds() const { return m_finishedRounds; }

    void setListed(bool isListed);

    void begin() override;
    Failure save(const Activity* next) override;
    QString wordsForLeaving() const override { return m_hosted ? tr("Close the Room") : tr("Leave the Room"); }
    void leave(const Activity* next) override;

signals:
    /// Anything that the room shows, other than its chat.
    void changed();
    /// A ChatLine, an Arrival or a Departure.
    void announced(const stackwell::Message& line);
    void inviteRenewed();
    void roundStarted();
    /// The round is among finishedRounds() by then.
    void roundEnded();

private:
    Failure open();
    void applyPreferences();
    void keepRound();

    ActivityContext m_context;
    std::optional<Invite> m_invite;
    bool m_mayBeStale = false; ///< A host renews the invite on removing someone.
    QString m_failure;
    std::unique_ptr<Network> m_network;
    std::unique_ptr<RoomGuest> m_guest;
    std::unique_ptr<HostedRoom> m_hosted;
    std::vector<RoundFigures> m_finishedRounds;
};

} // namespace stackwell
