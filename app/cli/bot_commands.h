#pragma once

#include "command_line.h"

#include <QCommandLineParser>

class QCommandLineParser;

namespace stackwell {

// These commands speak the bot protocol: `tbp` as a bot, and `match` as a bot's opponent.

Exit tbpCommand(QCommandLineParser& parser, const QStringList& arguments);
Exit matchCommand(QCommandLineParser& parser, const QStringList& arguments);

} // namespace stackwell
