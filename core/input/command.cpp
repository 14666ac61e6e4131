#include "command.h"

#include <algorithm>

namespace stackwell {

static_assert(std::ranges::all_of(kDefaultBindings,
                                  [](const DefaultBinding& row) {
                                      return &row == &kDefaultBindings.at(static_cast<std::size_t>(row.command));
                                  }),
              "The rows must be in the order of Command, with none left out.");

QList<Command> bindableCommands()
{
    QList<Command> commands;
    for (const DefaultBinding& row : kDefaultBindings)
        commands.append(row.command);
    return commands;
}

QString iniKeyOf(Command command)
{
    return QLatin1StringView(kDefaultBindings.at(static_cast<std::size_t>(command)).iniKey);
}

} // namespace stackwell
