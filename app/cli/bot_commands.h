#pragma once

#include "command_line.h"

#include <QCommandLineParser>

class QCommandLineParser;

namespace stackwell {

// The two ends of the bot protocol.

Exit tbpCommand(QCommandLineParser& parser, const QStringList& arguments);
Exit matchCommand(QCommandLineParser& parser, const QStringList& arguments);

} // namespace stackwell
