#pragma once

#include "game_screen.h"
#include "solo_activity.h"

namespace stackwell {

/// A game that counts.
class SoloScreen : public GameScreen {
    Q_OBJECT

public:
    using ShownActivity = SoloActivity;

    SoloScreen(SoloActivity& activity, Navigator& navigator);
};

} // namespace stackwell
