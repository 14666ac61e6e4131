#pragma once

#include "command_line.h"

namespace stackwell {

/// The whole of the game's program. It makes the application object itself, because --help needs no display.
int runGame(int& argc, char** argv);

} // namespace stackwell
