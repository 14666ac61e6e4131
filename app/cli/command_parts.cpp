#include "command_parts.h"

#include "fresh_numbers.h"
#include "recording_format.h"
#include "safe_files.h"
#include "state_json.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QDateTime>

#include <cstdio>

namespace stackwell {

namespace {

struct CommandParts {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

constexpr Range kThinkingRangeMs{0, 60'000};

} // namespace

std::optional<Exit> parseFlags(QCommandLineParser& parser, const QStringList& arguments,
                               const QList<QCommandLineOption>& required)
{
    if (std::optional<Exit> exit = parseCommandLine(parser, arguments))
        return exit;
    if (!parser.positionalArguments().isEmpty())
        return wrongCall(
            {CommandParts::tr("unexpected argument %1").arg(quoted(parser.positionalArguments().constFirst()))});
    for (const QCommandLineOption& option : required) {
        if (parser.value(option).trimmed().isEmpty())
            return wrongCall({CommandParts::tr("--%1 is needed").arg(option.names().constFirst())});
    }
    return std::nullopt;
}

std::optional<Exit> parseWithArgument(QCommandLineParser& parser, const QStringList& arguments)
{
    if (std::optional<Exit> exit = parseCommandLine(parser, arguments))
        return exit;
    if (parser.positionalArguments().size() != 1)
        return wrongCall({CommandParts::tr("this command takes one argument. Try --help.")});
    return std::nullopt;
}

Result<int> numberOf(const QCommandLineParser& parser, const QCommandLineOption& option, Range range)
{
    return parseNumber(parser.value(option), range, u"--"_s + option.names().constFirst());
}

QCommandLineOption thinkingOption()
{
    return {u"think-ms"_s, CommandParts::tr("How long a bot thinks about each piece."), u"ms"_s, u"100"_s};
}

Result<Duration> thinkingTimeOf(const QCommandLineParser& parser, const QCommandLineOption& option)
{
    const Result<int> milliseconds = numberOf(parser, option, kThinkingRangeMs);
    return milliseconds ? Result<Duration>(std::chrono::milliseconds(*milliseconds)) : milliseconds.error();
}

QCommandLineOption recordOption()
{
    return {u"record"_s, CommandParts::tr("Also writes the game as a replay."), u"file"_s};
}

Exit finishPlaying(const QCommandLineParser& parser, const Game& game, std::vector<Record> records)
{
    if (parser.isSet(recordOption())) {
        records.push_back(closingRecord(game));
        const Recording recording = soloRecording(freshGameId(), game.setup(), game.handling(), std::move(records));
        if (const Failure failure = writeAtomically(parser.value(recordOption()),
                                                    encodeRecording(recording, QDateTime::currentDateTimeUtc())))
            return badFile(*failure);
    }
    return printed(QJsonDocument(stateJson(game)));
}

Exit printed(const QJsonDocument& json)
{
    return {ExitCode::Done, QString::fromUtf8(json.toJson(QJsonDocument::Compact))};
}

void warn(const Error& error)
{
    std::fputs(CommandParts::tr("stackwell-cli: warning: %1").arg(error.message()).append(u'\n').toUtf8().constData(),
               stderr);
}

} // namespace stackwell
