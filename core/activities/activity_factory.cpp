#include "activity_factory.h"

#include "bot_protocol.h"
#include "practice_activity.h"
#include "solo_activity.h"
#include "versus_activity.h"

#include <QCoreApplication>

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

bool hasEdit(const Recording& recording)
{
    return std::ranges::any_of(recording.records(),
                               [](const Record& record) { return std::holds_alternative<Edit>(record.what); });
}

/// False for a file that this version would not have saved, such as a replay that was copied among the saves.
bool isPlayableMatch(const Recording& saved)
{
    const auto isExternal = [](const WellRecording& well) { return well.player.kind == PlayerKind::ExternalBot; };
    return saved.match && saved.match->matchId == saved.id
        && (suitsBotProtocol(saved.setup) || std::ranges::none_of(saved.wells, isExternal));
}

} // namespace

std::unique_ptr<Activity> activityFor(const ActivityContext& context, const Setup& setup)
{
    if (mode(setup.mode).hasRival)
        return std::make_unique<VersusActivity>(context, setup);
    if (mode(setup.mode).isPractice)
        return PracticeActivity::fromSetup(context, setup);
    return std::make_unique<SoloActivity>(context, setup);
}

Result<std::unique_ptr<Activity>> continuedActivity(const ActivityContext& context, GameId id)
{
    Result<Recording> saved = context.profile.saves.claim(id);
    if (!saved)
        return saved.error();

    std::unique_ptr<Activity> activity;
    // A game of any mode becomes Practice by being taken over, which is an edit.
    if (mode(saved->setup.mode).isPractice || hasEdit(*saved))
        activity = PracticeActivity::fromSave(context, std::move(*saved));
    else if (!mode(saved->setup.mode).hasRival)
        activity = std::make_unique<SoloActivity>(context, std::move(*saved));
    else if (isPlayableMatch(*saved))
        activity = std::make_unique<VersusActivity>(context, std::move(*saved));
    if (activity)
        return activity;
    context.profile.saves.release(id);
    return Error{
        QCoreApplication::translate("ActivityFactory", "This round of Versus is not a match that can be continued.")};
}

} // namespace stackwell
