#pragma once

#include "activity.h"
#include "recording.h"
#include "setup.h"

#include <memory>

namespace stackwell {

// The one place that knows which activity plays which mode.

std::unique_ptr<Activity> activityFor(const ActivityContext& context, const Setup& setup);
/// Claims the saved game or match, which stays locked until the activity is left or destroyed.
Result<std::unique_ptr<Activity>> continuedActivity(const ActivityContext& context, GameId id);

} // namespace stackwell
