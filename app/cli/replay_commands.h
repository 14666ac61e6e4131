#pragma once

#include "command_line.h"

class QCommandLineParser;

namespace stackwell {

Exit replayCommand(QCommandLineParser& parser, const QStringList& arguments);
Exit reviewCommand(QCommandLineParser& parser, const QStringList& arguments);
Exit importCommand(QCommandLineParser& parser, const QStringList& arguments);

} // namespace stackwell
