#pragma once

#include "activity.h"
#include "replay_library.h"
#include "replay_player.h"
#include "timeline.h"

#include <functional>
#include <memory>
#include <optional>
#include <vector>

namespace stackwell {

/// Watching a recorded game, with all its wells. It changes nothing that is stored.
class ReplayActivity : public Activity {
    Q_OBJECT

public:
    /// Unless `studied` says otherwise, it studies the well with the player's own name, or else the first.
    ReplayActivity(ActivityContext context, Timeline timeline, std::optional<WellIndex> studied = std::nullopt);

    /// With all its wells.
    const Recording& recording() const { return (m_timeline ? *m_timeline : well().timeline()).recording(); }
    /// The well that is heard, stepped through, reviewed, copied and taken over.
    WellIndex studied() const { return m_studied; }

    std::vector<WellIndex> wells() const { return wellIndices(m_wells.size()); }
    /// The player to control, which the others follow. Of more than two wells, it is the one that lasted longest.
    ReplayPlayer& leader() const { return well(m_leader); }
    ReplayPlayer& well(WellIndex index = WellIndex::First) const { return *m_wells.at(indexOf(index)); }
    const Player& playerAt(WellIndex index) const { return m_players.at(indexOf(index)); }

    /// The library that holds this replay, or null if it is a file from elsewhere.
    ReplayLibrary* library() const { return m_library; }
    /// The rounds of this match that the library holds.
    QList<RecordingSummary> rounds() const;
    /// Where the studied player sits in that round.
    WellIndex studiedIn(const RecordingSummary& round) const;
    /// Whether the studied well bears the name that the player has in other programs.
    bool studiesOwnName() const;
    void setStudiesOwnName(bool isOwn);

    /// The same replay at the same moment, with another well studied.
    std::unique_ptr<Activity> studying(WellIndex index) const;
    /// Practice from the studied well's present position.
    std::unique_ptr<Activity> takeOver() const;

    void begin() override;
    void pause() override { leader().pause(); }
    /// A replay may play on beside another program's window.
    void loseFocus() override {}
    void leave(const Activity* next) override;
    QList<const GameFeed*> audibleGames() const override { return {&well(m_studied)}; }

private:
    void followLeader();
    WellIndex ownWell() const;

    ActivityContext m_context;
    std::optional<Timeline> m_timeline; ///< Until begin().
    ReplayLibrary* m_library = nullptr;
    WellIndex m_studied = WellIndex::First;
    WellIndex m_leader = WellIndex::First;
    /// Starts the leader once the wells are open.
    std::function<void(ReplayPlayer&)> m_start = &ReplayPlayer::play;
    std::vector<Player> m_players;
    std::vector<std::unique_ptr<ReplayPlayer>> m_wells;
};

/// Whether that player of an imported game is the one at this computer.
bool isOwnName(const Player& player, const Preferences& preferences);
/// Whether a well that the player chooses to study can count as their own: no bot played it, and nobody else that we
/// know of.
bool mayBeOwn(const Player& player, const Preferences& preferences);

} // namespace stackwell
