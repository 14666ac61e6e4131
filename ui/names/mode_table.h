#pragma once

#include "mode.h"
#include "scene.h"

#include <QCoreApplication>
#include <QString>

#include <cstdint>

namespace stackwell {

/// The door on Home that a mode's card is behind.
enum class ModeGroup : std::uint8_t { Play, Learn, Versus, Create };

/// How a mode appears on screen.
class ModeTable {
    Q_DECLARE_TR_FUNCTIONS(ModeTable)

public:
    struct Row {
        ModeId id;
        const char* name;
        const char* description;
        ModeGroup group;
        const char* art; ///< For BlockArt.
        SceneId scene;
    };

    static const Row& of(ModeId id);
};

} // namespace stackwell
