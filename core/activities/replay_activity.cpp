#include "replay_activity.h"

#include "practice_activity.h"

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
    connect(&well(), &ReplayPlayer::positionChanged, this, &ReplayActivity::followFirstWell);
    connect(&well(), &ReplayPlayer::phaseChanged, this, &ReplayActivity::followFirstWell);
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
    well().play();
}

void ReplayActivity::leave(const Activity* /*next*/)
{
    for (const std::unique_ptr<ReplayPlayer>& each : m_wells)
        each->close();
}

void ReplayActivity::followFirstWell()
{
    if (!well().hasGame())
        return;
    for (std::size_t i = 1; i < m_wells.size(); ++i)
        m_wells[i]->follow(well());
}

} // namespace stackwell
