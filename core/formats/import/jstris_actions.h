#pragma once

#include "game_time.h"
#include "result.h"

#include <QByteArray>

#include <vector>

namespace stackwell {

/// Something that happened in a game of Jstris.
struct JstrisAction {
    /// The values are those of the file.
    enum class Kind : std::uint8_t {
        StepLeft,
        StepRight,
        ToLeftWall,
        ToRightWall,
        TurnCounterClockwise,
        TurnClockwise,
        HalfTurn,
        HardDrop,
        SoftDropOnOrOff,
        GravityStep,
        Hold,
        Garbage,
        SolidRow,
        GarbageWaiting,
        RepeatedStep,
        Other,
    };

    Time time{};
    Kind kind = Kind::Other;
    std::uint8_t rows = 0;
    std::uint8_t hole = 0;
    bool goesRight = false; ///< For a repeated step.
};

/// Refuses the actions that Stackwell cannot follow.
Result<std::vector<JstrisAction>> decodeJstrisActions(const QByteArray& bytes);

} // namespace stackwell
