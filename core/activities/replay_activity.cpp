#include "replay_activity.h"

#include "practice_activity.h"

#include <algorithm>
#include <utility>

namespace stackwell {

ReplayActivity::ReplayActivity(ActivityContext context, Timeline timeline)
    : m_context(std::move(context))
    , m_timeline(std::move(timeline))
{
    for (const WellRecording& recorded : m_timeline->recording().wells) {
        m_players.push_back(recorded.player);
        m_wells.push_back(std::make_unique<ReplayPlayer>(m_context.clock, this));
    }
    if (const std::vector<WellRecording>& all = m_timeline->recording().wells; all.size() > 2) {
        const auto endOf = [](const WellRecording& recorded) { return recorded.records.back().time; };
        m_leader = static_cast<WellIndex>(std::ranges::max_element(all, {}, endOf) - all.begin());
    }
    connect(&leader(), &ReplayPlayer::positionChanged, this, &ReplayActivity::followLeader);
    connect(&leader(), &ReplayPlayer::phaseChanged, this, &ReplayActivity::followLeader);
}

std::unique_ptr<Activity> ReplayActivity::takeOver() const
{
    return PracticeActivity::fromPosition(m_context, takenOver(well().timeline(), well().position()));
}

void ReplayActivity::begin()
{
    Timeline first = std::exchange(m_timeline, {}).value();
    for (const WellIndex index : wells()) {
        if (index != WellIndex::First)
            well(index).open(Timeline(first.recording().only(index)));
    }
    well().open(std::move(first));
    leader().play();
}

void ReplayActivity::leave(const Activity* /*next*/)
{
    for (const std::unique_ptr<ReplayPlayer>& each : m_wells)
        each->close();
}

void ReplayActivity::followLeader()
{
    if (!std::ranges::all_of(m_wells, &ReplayPlayer::hasGame))
        return;
    for (const WellIndex index : wells()) {
        if (index != m_leader)
            well(index).follow(leader());
    }
}

} // namespace stackwell
