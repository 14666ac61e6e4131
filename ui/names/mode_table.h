#pragma once

#include "mode.h"

#include <QCoreApplication>
#include <QString>

#include <cstdint>

namespace stackwell {

/// The heading on Home that a mode's card is under.
enum class ModeGroup : std::uint8_t {
    Play,
    AgainstTheClock,
    OldSchool,
    GetBetter,
    SetUpFirst, ///< Its card opens a dialog, and Home makes it by itself.
};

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
    };

    static const Row& of(ModeId id);
};

} // namespace stackwell
