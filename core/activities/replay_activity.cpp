#include "replay_activity.h"

#include "practice_activity.h"
#include "text_input.h"

#include <algorithm>
#include <utility>

namespace stackwell {

ReplayActivity::ReplayActivity(ActivityContext context, Timeline timeline, std::optional<WellIndex> studied)
    : m_context(std::move(context))
    , m_timeline(std::move(timeline))
{
    for (const WellRecording& recorded : m_timeline->recording().wells) {
        m_players.push_back(recorded.player);
        m_wells.push_back(std::make_unique<ReplayPlayer>(m_context.clock, this));
    }
    m_studied = m_leader = studied.value_or(ownWell());
    for (ReplayLibrary* kept : {&m_context.profile.imports, &m_context.profile.replays}) {
        if (kept->contains(recording().id))
            m_library = kept;
    }
    if (const std::vector<WellRecording>& all = m_timeline->recording().wells; all.size() > 2) {
        const auto endOf = [](const WellRecording& recorded) { return recorded.records.back().time; };
        m_leader = static_cast<WellIndex>(std::ranges::max_element(all, {}, endOf) - all.begin());
    }
    connect(&leader(), &ReplayPlayer::positionChanged, this, &ReplayActivity::followLeader);
    connect(&leader(), &ReplayPlayer::phaseChanged, this, &ReplayActivity::followLeader);
}

QList<RecordingSummary> ReplayActivity::rounds() const
{
    const std::optional<RoundInMatch>& match = recording().match;
    return match && m_library != nullptr ? m_library->roundsOf(match->matchId) : QList<RecordingSummary>();
}

WellIndex ReplayActivity::studiedIn(const RecordingSummary& round) const
{
    // TETR.IO lists the players of each round in an order of its own.
    for (const WellIndex index : wellIndices(round.wells.size())) {
        if (recording().isImported() && round.wells[indexOf(index)].player.name == playerAt(m_studied).name)
            return index;
    }
    return indexOf(m_studied) < round.wells.size() ? m_studied : WellIndex::First;
}

bool ReplayActivity::studiesOwnName() const
{
    return isOwnName(playerAt(m_studied), m_context.profile.preferences);
}

void ReplayActivity::setStudiesOwnName(bool isOwn)
{
    m_context.profile.preferences.set(pref::kNameInImports,
                                      isOwn ? storableText(toQString(playerAt(m_studied).name)) : QString());
}

std::unique_ptr<Activity> ReplayActivity::studying(WellIndex index) const
{
    auto next = std::make_unique<ReplayActivity>(m_context, well().timeline(), index);
    next->m_start = [time = leader().position().time, speed = leader().speedPercent(),
                     isRunning = leader().isRunning()](ReplayPlayer& player) {
        player.setSpeedPercent(speed);
        player.seek(time);
        if (isRunning)
            player.play();
    };
    return next;
}

std::unique_ptr<Activity> ReplayActivity::takeOver() const
{
    return PracticeActivity::fromPosition(m_context, takenOver(well(m_studied).timeline(), well(m_studied).position()));
}

void ReplayActivity::begin()
{
    Timeline first = std::exchange(m_timeline, {}).value();
    for (const WellIndex index : wells()) {
        if (index != WellIndex::First)
            well(index).open(Timeline(first.recording().only(index)));
    }
    well().open(std::move(first));
    m_start(leader());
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

WellIndex ReplayActivity::ownWell() const
{
    const auto own = std::ranges::find_if(
        m_players, [this](const Player& player) { return isOwnName(player, m_context.profile.preferences); });
    return own == m_players.end() ? WellIndex::First : static_cast<WellIndex>(own - m_players.begin());
}

bool mayBeOwn(const Player& player, const Preferences& preferences)
{
    const bool isOthers = player.playedIn && !player.name.empty() && !preferences.get(pref::kNameInImports).isEmpty()
        && !isOwnName(player, preferences);
    return player.kind == PlayerKind::Person && !isOthers && !player.isUnverified();
}

bool isOwnName(const Player& player, const Preferences& preferences)
{
    const QString own = preferences.get(pref::kNameInImports);
    return player.playedIn && !own.isEmpty()
        && own.compare(storableText(toQString(player.name)), Qt::CaseInsensitive) == 0;
}

} // namespace stackwell
