#pragma once

#include "activity.h"
#include "replay_player.h"
#include "timeline.h"

#include <memory>
#include <optional>
#include <vector>

namespace stackwell {

/// Watching a recorded game, with all its wells. It changes nothing that is stored.
class ReplayActivity : public Activity {
    Q_OBJECT

public:
    ReplayActivity(ActivityContext context, Timeline timeline);

    std::vector<WellIndex> wells() const { return wellIndices(m_wells.size()); }
    /// The player to control, which the others follow. Of more than two wells, it is the one that lasted longest.
    ReplayPlayer& leader() const { return well(m_leader); }
    ReplayPlayer& well(WellIndex index = WellIndex::First) const { return *m_wells.at(indexOf(index)); }
    const Player& playerAt(WellIndex index) const { return m_players.at(indexOf(index)); }

    /// Practice from the first well's present position.
    std::unique_ptr<Activity> takeOver() const;

    void begin() override;
    void pause() override { leader().pause(); }
    /// A replay may play on beside another program's window.
    void loseFocus() override {}
    void leave(const Activity* next) override;
    QList<const GameFeed*> audibleGames() const override { return {&well()}; }

private:
    void followLeader();

    ActivityContext m_context;
    std::optional<Timeline> m_timeline; ///< Until begin().
    WellIndex m_leader = WellIndex::First;
    std::vector<Player> m_players;
    std::vector<std::unique_ptr<ReplayPlayer>> m_wells;
};

} // namespace stackwell
