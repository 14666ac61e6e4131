#pragma once

#include "command_line.h"

namespace stackwell {

/// The whole of stackwell-cli; `arguments` begins with the program's name.
Exit runCommand(const QStringList& arguments);

} // namespace stackwell
