#include "screen_list.h"

#include "screen_headers.h"

namespace stackwell {

QList<ScreenMaker> screenList()
{
    // clang-format off
    return {
        makeScreen<HomeScreen>,
        makeScreen<PracticeScreen>,
        makeScreen<ReplayScreen>,
        makeScreen<SoloScreen>,
        makeScreen<TrainerScreen>,
        makeScreen<VersusScreen>,
    };
    // clang-format on
}

} // namespace stackwell
