#pragma once

#include "game.h"
#include "scene.h"

namespace stackwell {

/// The scene that a game is played in at its present level or progress.
Scene sceneOf(const Game& game);
/// The scene that stands for a mode, as on its card.
Scene sceneOf(ModeId id);

} // namespace stackwell
