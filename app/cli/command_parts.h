#pragma once

#include "command_line.h"
#include "recording.h"

#include <QCommandLineOption>
#include <QCommandLineParser>
#include <QJsonDocument>

#include <optional>
#include <vector>

class QCommandLineParser;
class QJsonDocument;

namespace stackwell {

// What several commands have in common.

/// For a command that takes only flags.
std::optional<Exit> parseFlags(QCommandLineParser& parser, const QStringList& arguments,
                               const QList<QCommandLineOption>& required = {});
/// For one that takes exactly one argument besides.
std::optional<Exit> parseWithArgument(QCommandLineParser& parser, const QStringList& arguments);
Result<int> numberOf(const QCommandLineParser& parser, const QCommandLineOption& option, Range range);

QCommandLineOption thinkingOption();
Result<Duration> thinkingTimeOf(const QCommandLineParser& parser);
QCommandLineOption recordOption();
/// Writes the replay if that was asked for, and prints the state.
Exit finishPlaying(const QCommandLineParser& parser, const Game& game, std::vector<Record> records);

Exit printed(const QJsonDocument& json);
void warn(const Error& error);

} // namespace stackwell
