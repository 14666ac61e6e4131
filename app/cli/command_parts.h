#pragma once

#include "command_line.h"
#include "recording.h"

#include <QCommandLineOption>
#include <QCommandLineParser>
#include <QEventLoop>
#include <QJsonDocument>

#include <optional>
#include <vector>

class QCommandLineParser;
class QJsonDocument;

namespace stackwell {

// What several commands have in common.

/// Parses the call of a command that takes only flags.
std::optional<Exit> parseFlags(QCommandLineParser& parser, const QStringList& arguments,
                               const QList<QCommandLineOption>& required = {});
/// Parses the call of a command that takes flags and exactly one argument.
std::optional<Exit> parseWithArgument(QCommandLineParser& parser, const QStringList& arguments);
Result<int> numberOf(const QCommandLineParser& parser, const QCommandLineOption& option, Range range);

QCommandLineOption thinkingOption();
Result<Duration> thinkingTimeOf(const QCommandLineParser& parser, const QCommandLineOption& option = thinkingOption());
QCommandLineOption recordOption();
/// Writes the replay if that was asked for, and prints the state.
Exit finishPlaying(const QCommandLineParser& parser, const Game& game, std::vector<Record> records);

/// Begins an activity, and returns when it emits finished().
template<typename SomeActivity>
void runUntilFinished(SomeActivity& activity)
{
    QEventLoop loop;
    QObject::connect(&activity, &SomeActivity::finished, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    activity.begin();
    loop.exec();
}

Exit printed(const QJsonDocument& json);
void warn(const Error& error);

} // namespace stackwell
