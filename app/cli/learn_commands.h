#pragma once

#include "command_line.h"

namespace stackwell {

Exit lessonsCommand(QCommandLineParser& parser, const QStringList& arguments);
Exit puzzlesCommand(QCommandLineParser& parser, const QStringList& arguments);
Exit openersCommand(QCommandLineParser& parser, const QStringList& arguments);

} // namespace stackwell
