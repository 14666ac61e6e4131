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
        makeScreen<JoinScreen>,
        makeScreen<MatchSetupScreen>,
        makeScreen<OpenersScreen>,
        makeScreen<PracticeScreen>,
        makeScreen<ReplayListScreen>,
        makeScreen<ReplayScreen>,
        makeScreen<ReviewScreen>,
        makeScreen<RoomRoundScreen>,
        makeScreen<RoomScreen>,
        makeScreen<ScoresScreen>,
        makeScreen<SoloScreen>,
        makeScreen<TrainerScreen>,
        makeScreen<VersusScreen>,
    };
    // clang-format on
}

} // namespace stackwell
