#include "commands.h"

#include "bot_commands.h"
#include "command_parts.h"
#include "engine_commands.h"
#include "fumen_json.h"
#include "high_scores.h"
#include "key_script.h"
#include "learn_commands.h"
#include "replay_commands.h"
#include "room_commands.h"
#include "safe_files.h"
#include "score_export.h"
#include "solve_command.h"
#include "storage_paths.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>
#include <QRandomGenerator>

#include <cstdio>

namespace stackwell {
namespace {

struct Commands {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

Exit playCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    addSetupOptions(parser);
    const QCommandLineOption keys(u"keys"_s, Commands::tr("What to press, such as \"cw +left 500ms -left drop\"."),
                                  u"words"_s);
    parser.addOptions({keys, recordOption()});
    if (const std::optional<Exit> exit = parseFlags(parser, arguments))
        return *exit;

    const SetupFields fields = setupFieldsOf(parser);
    const std::variant<Setup, Exit> setup = loadSetup(fields);
    if (const auto* exit = std::get_if<Exit>(&setup))
        return *exit;
    const Result<KeyScript> script = parseKeyScript(parser.values(keys).join(u' '));
    if (!script)
        return wrongCall(script.error());

    Game game(std::get<Setup>(setup), *parseHandling(fields, {}));
    return finishPlaying(parser, game, runKeyScript(*script, game));
}

Result<QByteArray> readStandardInput()
{
    // Pages as JSON are far longer than the fumen that they make.
    constexpr qint64 kMaxInputBytes = 32LL * 1024 * 1024;
    constexpr qint64 kChunkBytes = 1 << 16;
    QFile input;
    // A read gives only what the pipe holds at that moment.
    QByteArray bytes;
    for (bool hasMore = input.open(stdin, QIODevice::ReadOnly); hasMore && bytes.size() < kMaxInputBytes;) {
        const QByteArray chunk = input.read(kChunkBytes);
        hasMore = !chunk.isEmpty();
        bytes += chunk;
    }
    return bytes.size() < kMaxInputBytes ? Result<QByteArray>(bytes)
                                         : Error{Commands::tr("the input is larger than 32 MiB")};
}

Exit fumenCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    parser.addPositionalArgument(
        u"decode"_s, Commands::tr("Prints the pages of a fumen or a link as JSON; - reads it from standard input."),
        u"decode text"_s);
    parser.addPositionalArgument(
        u"encode"_s, Commands::tr("Reads such JSON from standard input, and prints the fumen."), u"| encode"_s);
    if (const std::optional<Exit> exit = parseCommandLine(parser, arguments))
        return *exit;
    const QStringList words = parser.positionalArguments();
    const bool decodes = words.size() == 2 && words[0] == u"decode";
    if (!decodes && words != QStringList(u"encode"_s))
        return wrongCall({Commands::tr("give decode and a text, or encode")});

    const Result<QByteArray> input = decodes && words[1] != u"-" ? words[1].toUtf8() : readStandardInput();
    if (!input)
        return badFile(input.error());
    const Result<Fumen> pages = decodes ? decodeFumen(decodeText(*input)) : parseFumenJson(*input);
    if (!pages)
        return badFile(pages.error());
    if (decodes)
        return printed(QJsonDocument(fumenJson(*pages)));
    const Result<QString> text = encodeFumen(*pages);
    return text ? Exit{ExitCode::Done, *text} : badFile(text.error());
}

Exit scoresCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    const QCommandLineOption json(u"json"_s, Commands::tr("Prints JSON."));
    const QCommandLineOption csv(u"csv"_s, Commands::tr("Prints CSV."));
    parser.addOptions({json, csv});
    if (const std::optional<Exit> exit = parseFlags(parser, arguments))
        return *exit;
    if (parser.isSet(json) && parser.isSet(csv))
        return wrongCall({Commands::tr("give --json or --csv, not both")});

    const QString path = StoragePaths::standard().scoresFile();
    IniFile::Reading reading = scoresFile(path).read();
    if (reading.obstacle)
        warn(*reading.obstacle);
    for (const Error& problem : std::as_const(reading.contents.problems))
        warn(problem.inFile(path));

    const ScoreBook book = ScoreBook::fromIni(reading.contents);
    if (parser.isSet(json))
        return {ExitCode::Done, QString::fromUtf8(scoresAsJson(book))};
    if (parser.isSet(csv))
        return {ExitCode::Done, QString::fromUtf8(scoresAsCsv(book, book.tables().keys()))};
    // Of a file that could not be read whole, that cannot be said.
    if (book.tables().isEmpty())
        return {ExitCode::Done,
                reading.obstacle || !reading.contents.problems.isEmpty() ? QString()
                                                                         : Commands::tr("No high scores yet.")};
    return {ExitCode::Done, QString::fromUtf8(scoresAsText(book))};
}

struct Subcommand {
    QString name;
    QString summary;
    Exit (*run)(QCommandLineParser&, const QStringList&);
};

QList<Subcommand> subcommands()
{
    return {
        {u"play"_s, Commands::tr("Plays some keys and prints the state of the game as JSON."), playCommand},
        {u"replay"_s, Commands::tr("Checks a replay and prints the state at its end as JSON."), replayCommand},
        {u"import"_s, Commands::tr("Reads a replay of TETR.IO or Jstris, and prints each well's totals as JSON."),
         importCommand},
        {u"fumen"_s, Commands::tr("Turns a fumen into JSON, or back."), fumenCommand},
        {u"scores"_s, Commands::tr("Prints the high-score tables."), scoresCommand},
        {u"perft"_s, Commands::tr("Counts the ways to place a queue."), perftCommand},
        {u"solve"_s, Commands::tr("Looks for perfect clears."), solveCommand},
        {u"autoplay"_s, Commands::tr("Lets the bot play, and prints the state of the game as JSON."), autoplayCommand},
        {u"review"_s, Commands::tr("Prints the engine's review of a replay as JSON."), reviewCommand},
        {u"lessons"_s, Commands::tr("Prints the exercises of the lessons, with their solutions, as JSON."),
         lessonsCommand},
        {u"puzzles"_s, Commands::tr("Makes puzzles, and prints them with their solutions as JSON."), puzzlesCommand},
        {u"openers"_s, Commands::tr("Prints the openers and their build rates as JSON."), openersCommand},
        {u"tbp"_s, Commands::tr("Is a bot that speaks the bot protocol on standard input and output."), tbpCommand},
        {u"match"_s, Commands::tr("Plays the bot against another that speaks that protocol."), matchCommand},
        {u"serve"_s, Commands::tr("Hosts a room for network play, and prints its invite as JSON."), serveCommand},
        {u"join"_s, Commands::tr("Lets the bot play a match in a room, or watches one, and prints the result as JSON."),
         joinCommand},
    };
}

} // namespace

Exit runCommand(const QStringList& arguments)
{
    QCommandLineParser parser;
    QStringList names;
    for (const Subcommand& command : subcommands()) {
        names.append(command.name);
        if (arguments.value(1) != command.name)
            continue;
        parser.setApplicationDescription(command.summary);
        Exit exit = command.run(parser, arguments.first(1) + arguments.sliced(2));
        // QCommandLineParser knows nothing of commands, and leaves this one out of its usage line.
        if (const qsizetype options = exit.text.indexOf(u" ["); options > 0 && exit.text == parser.helpText())
            exit.text.insert(options, u' ' + command.name);
        return exit;
    }

    parser.setApplicationDescription(
        Commands::tr("Stackwell's engine without a window. Each command has its own --help."));
    parser.setOptionsAfterPositionalArgumentsMode(QCommandLineParser::ParseAsPositionalArguments);
    for (const Subcommand& command : subcommands())
        parser.addPositionalArgument(command.name, command.summary,
                                     command.name == names.first() ? u"command"_s : u" "_s);
    if (const std::optional<Exit> exit = parseCommandLine(parser, arguments))
        return *exit;
    if (parser.positionalArguments().isEmpty())
        return wrongCall({Commands::tr("give a command: %1. Try --help.").arg(names.join(u", "))});
    return wrongCall({Commands::tr("unknown command %1; use one of %2")
                          .arg(quoted(parser.positionalArguments().constFirst()), names.join(u", "))});
}

} // namespace stackwell
