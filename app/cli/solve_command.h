#pragma once

#include "command_line.h"

#include <QStringList>

class QCommandLineParser;

namespace stackwell {

Exit solveCommand(QCommandLineParser& parser, const QStringList& arguments);

} // namespace stackwell
