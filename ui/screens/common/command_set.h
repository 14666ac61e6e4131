#pragma once

#include "command.h"

#include <QMap>

#include <functional>
#include <optional>
#include <utility>

namespace stackwell {

/// What a command does, and how its menu item looks.
struct CommandHandler {
    std::function<void()> run;
    std::function<bool()> isEnabled = [] { return true; };
    std::function<bool()> isChecked = [] { return false; };
};

using CommandSet = QMap<Command, CommandHandler>;

} // namespace stackwell
