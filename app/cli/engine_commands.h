#pragma once

#include "command_line.h"

#include <QCommandLineParser>

class QCommandLineParser;

namespace stackwell {

// The stackwell-cli commands that use the search engine.

Exit perftCommand(QCommandLineParser& parser, const QStringList& arguments);

Exit autoplayCommand(QCommandLineParser& parser, const QStringList& arguments);

} // namespace stackwell
