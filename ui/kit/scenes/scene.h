#pragma once

#include "colors.h"

#include <QImage>
#include <QPalette>
#include <QSize>

#include <cstdint>

namespace stackwell {

enum class SceneId : std::uint8_t {
    WellOnHill,
    Cavern,
    Roots,
    Meadow,
    Peaks,
    Sky,
    Mine,
    Lake,
    Coast,
    SaltFlat,
    Desert,
    Forest,
    Castles,
    PixelTown,
    Machine,
    Paper
};

constexpr int kSceneCount = static_cast<int>(SceneId::Paper) + 1;

/// The picture behind a screen.
struct Scene {
    SceneId id = SceneId::WellOnHill;
    int step = 0; ///< How far the player has come within it: higher up, deeper down or later in the evening.

    bool operator==(const Scene&) const = default;
};

/// What the frame of a well is made of.
enum class Material : std::uint8_t { Stone, Bricks, Steel, Ink };

/// The dark scheme gives the scene by night. Safe to call on any thread.
QImage renderScene(Scene scene, Scheme scheme, QSize pixels);

/// `plain` with its surfaces in the scene's hue. They stay as light as they were, so text keeps its contrast.
QPalette tintedFor(Scene scene, QPalette plain);
Material materialOf(Scene scene);

} // namespace stackwell
