#include "solo_screen.h"

#include "figures_panel.h"
#include "game_view.h"

namespace stackwell {

SoloScreen::SoloScreen(SoloActivity& activity, Navigator& navigator)
    : GameScreen(activity, navigator)
{
    const GameModel& model = activity.model();
    connect(&model, &GameModel::gameReplaced, this,
            [this, &activity] { view().figures().setBestRun(activity.bestRunSplits()); });
}

} // namespace stackwell
