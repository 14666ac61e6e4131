#pragma once

#include "command_line.h"

namespace stackwell {

Exit serveCommand(QCommandLineParser& parser, const QStringList& arguments);
Exit joinCommand(QCommandLineParser& parser, const QStringList& arguments);

} // namespace stackwell
