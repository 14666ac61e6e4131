#pragma once

#include "action.h"

#include <QList>
#include <QString>

#include <cstdint>
#include <optional>

namespace stackwell {

/// All that a single key can do. It begins with the game's actions, in their order. The menus' single-key shortcuts
/// are here too, so that one table shows every clash.
enum class Command : std::uint8_t {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    CounterClockwise,
    HalfTurn,
    Hold,
    Pause,
    Restart,
    FullScreen,
    HowToPlay,
    Undo,
    Redo,
    Hint,
    PerfectClear,
};

constexpr int kCommandCount = static_cast<int>(Command::PerfectClear) + 1;

QList<Command> allCommands();
QString iniKeyOf(Command command);

constexpr Command commandFor(Action action)
{
    return static_cast<Command>(action);
}

constexpr std::optional<Action> actionOf(Command command)
{
    return command < Command::Pause ? std::optional(static_cast<Action>(command)) : std::nullopt;
}

} // namespace stackwell
