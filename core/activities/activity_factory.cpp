#include "activity_factory.h"

#include "bot_protocol.h"
#include "practice_activity.h"
#include "side.h"
#include "solo_activity.h"
#include "versus_activity.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

bool hasEdit(const WellRecording& well)
{
    return std::ranges::any_of(well.records,
                               [](const Record& record) { return std::holds_alternative<Edit>(record.what); });
}

/// False for a file that this version would not have saved, such as a replay that was copied among the saves.
bool isPlayableMatch(const Recording& saved)
{
    if (saved.setup.hasRecordedSteps || !saved.match || saved.match->matchId != saved.id
        || std::ranges::any_of(saved.wells, hasEdit))
        return false;
    const auto canPlay = [&](const WellRecording& well) {
        const Player& rival = well.player;
        if (rival.kind == PlayerKind::Bot)
            return Range{kBotLevels.min, kAdaptiveBotLevel}.contains(rival.botLevel);
        return saved.wells.size() == kSides.size()
            && (rival.kind == PlayerKind::ExternalBot ? suitsBotProtocol(saved.setup)
                                                      : rival.kind == PlayerKind::Person);
    };
    const auto hasWon = [&](WellIndex well) { return replay(saved.only(well)).status() == Status::Won; };
    return saved.wells.front().player.kind == PlayerKind::Person
        && std::all_of(saved.wells.begin() + 1, saved.wells.end(), canPlay)
        && std::ranges::count_if(wellIndices(saved.wells.size()), hasWon) <= 1;
}

} // namespace

std::unique_ptr<Activity> activityFor(const ActivityContext& context, const Setup& setup)
{
    if (mode(setup.mode).hasRival)
        return std::make_unique<VersusActivity>(context, setup);
    if (mode(setup.mode).isPractice)
        return PracticeActivity::fromSetup(context, setup);
    // Hearing a well takes longer than seeing it. Where nothing is at stake, its pieces therefore all but stand still.
    Setup played = setup;
    if (context.profile.preferences.get(pref::kPlaysByEar) && mode(setup.mode).survivesTopOut)
        played.fallInterval = setup.fallInterval.value_or(std::chrono::milliseconds(kFallIntervalRangeMs.max));
    return std::make_unique<SoloActivity>(context, played);
}

Result<std::unique_ptr<Activity>> continuedActivity(const ActivityContext& context, GameId id)
{
    Result<Recording> saved = context.profile.saves.claim(id);
    if (!saved)
        return saved.error();

    std::unique_ptr<Activity> activity;
    // A game of any mode becomes Practice by being taken over, which is an edit.
    if (mode(saved->setup.mode).isPractice || hasEdit(saved->wells.front()))
        activity = PracticeActivity::fromSave(context, std::move(*saved));
    else if (!mode(saved->setup.mode).hasRival && !saved->setup.hasRecordedSteps)
        activity = std::make_unique<SoloActivity>(context, std::move(*saved));
    else if (isPlayableMatch(*saved))
        activity = std::make_unique<VersusActivity>(context, std::move(*saved));
    if (activity)
        return activity;
    context.profile.saves.release(id);
    return Error{QCoreApplication::translate("ActivityFactory", "This is a replay, not a game that can be continued.")};
}

} // namespace stackwell
