#include "command.h"

#include <QLatin1StringView>

#include <array>

namespace stackwell {

QList<Command> allCommands()
{
    QList<Command> commands;
    for (int i = 0; i < kCommandCount; ++i)
        commands.append(static_cast<Command>(i));
    return commands;
}

QString iniKeyOf(Command command)
{
    static constexpr std::array<const char*, kCommandCount> kIniKeys{
        "left",      "right", "soft_drop", "hard_drop",    "clockwise",   "counter_clockwise",
        "half_turn", "hold",  "pause",     "restart",      "full_screen", "how_to_play",
        "undo",      "redo",  "hint",      "perfect_clear"};
    return QLatin1StringView(kIniKeys.at(static_cast<std::size_t>(command)));
}

} // namespace stackwell
