#include "scene_of_game.h"

#include "mode_table.h"

#include <algorithm>
#include <array>

namespace stackwell {

namespace {

constexpr std::array kClimb{SceneId::Cavern, SceneId::Roots, SceneId::Meadow, SceneId::Peaks, SceneId::Sky};
constexpr int kLevelsPerScene = 3;
constexpr int kMineDepths = 4;
constexpr int kStepsOfDusk = 8;
constexpr int kLinesPerStepOfDusk = 15;

} // namespace

Scene sceneOf(const Game& game)
{
    const Tally& tally = game.tally();
    const SceneId id = sceneOf(game.setup().mode).id;
    switch (id) {
    case SceneId::Cavern: {
        const int climbed = std::clamp(tally.level - 1, 0, static_cast<int>(kClimb.size()) * kLevelsPerScene - 1);
        return {kClimb.at(climbed / kLevelsPerScene), climbed % kLevelsPerScene};
    }
    case SceneId::Mine:
        return {id, kMineDepths * game.field().goalDone() / game.setup().goal.value_or(1)};
    case SceneId::Lake:
        return {id, std::min(tally.lines / kLinesPerStepOfDusk, kStepsOfDusk)};
    case SceneId::PixelTown:
        return {id, tally.level};
    case SceneId::Machine:
        return {id, tally.level / kLevelsPerSection};
    default:
        return {id};
    }
}

Scene sceneOf(ModeId id)
{
    return {ModeTable::of(id).scene};
}

} // namespace stackwell
