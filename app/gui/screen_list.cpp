#include "screen_list.h"

#include "screen_headers.h"

namespace stackwell {

QList<ScreenMaker> screenList()
{
    // clang-format off
    return {
        makeScreen<ExerciseScreen>,
        makeScreen<HomeScreen>,
        makeScreen<InsightsScreen>,
        makeScreen<MatchSetupScreen>,
        makeScreen<OpenersScreen>,
        makeScreen<PracticeScreen>,
        makeScreen<ReplayListScreen>,
        makeScreen<ReplayScreen>,
        makeScreen<ReviewScreen>,
        makeScreen<ScoresScreen>,
        makeScreen<SoloScreen>,
        makeScreen<TrainerScreen>,
        makeScreen<VersusScreen>,
    };
    // clang-format on
}

} // namespace stackwell
