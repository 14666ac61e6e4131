#include "running_copy.h"

#include "activity_factory.h"
#include "home_activity.h"
#include "scenario.h"

#include <utility>

namespace stackwell {

RunningCopy::RunningCopy(const Sandbox& sandbox)
    : profile(sandbox.paths())
    , m_activity(std::make_unique<HomeActivity>(context))
{
}

RunningCopy::~RunningCopy() = default;

bool RunningCopy::open(std::unique_ptr<Activity> next)
{
    if (!next || m_activity->save(next.get()))
        return false;
    m_activity->leave(next.get());
    m_activity = std::move(next);
    m_activity->begin();
    return true;
}

void RunningCopy::start(const Setup& setup)
{
    if (!open(activityFor(context, setup)))
        qFatal("The game before could not be left");
}

void RunningCopy::start(const QString& words)
{
    start(setupFrom(words));
}

bool RunningCopy::continueGame(GameId id)
{
    Result<std::unique_ptr<Activity>> continued = continuedActivity(context, id);
    return continued && open(std::move(*continued));
}

bool RunningCopy::leave()
{
    return open(std::make_unique<HomeActivity>(context));
}

void RunningCopy::saveNow()
{
    if (const Failure loss = activity().save(nullptr))
        qFatal("%s", qPrintable(loss->message()));
    profile.flush();
}

GameModel& RunningCopy::model()
{
    auto* played = activity().findChild<GameModel*>();
    return played != nullptr ? *played : m_noGame;
}

void RunningCopy::perform(const Recording& recording)
{
    for (const Record& record : recording.records()) {
        pass(model().countdownLeft());
        pass(record.time - model().game().time());
        if (const auto* key = std::get_if<KeyChange>(&record.what))
            model().setKey(key->action, key->state);
    }
}

} // namespace stackwell
