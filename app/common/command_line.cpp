#include "command_line.h"

#include "board_format.h"
#include "bundled_shapes.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <cstdio>

namespace stackwell {
namespace {

struct CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)
};

QList<QCommandLineOption> setupOptions()
{
    using namespace field;
    const auto oneOf = [](const QStringList& words) { return words.join(u", "); };
    return {
        {kMode, CommandLine::tr("The mode: %1.").arg(oneOf(modeKeys())), u"mode"_s},
        {kShapes, CommandLine::tr("The shapes: %1, or a file.").arg(oneOf(bundledShapeSetKeys())), u"set"_s},
        {kSize, CommandLine::tr("The visible board, from 4x8 to 32x40."), u"WxH"_s},
        {kLevel, CommandLine::tr("The start level: 1 to 20; Retro 0 to 19; Arcade 0 to 998."), u"n"_s},
        {kSeed, CommandLine::tr("Fixes the order of the pieces."), u"n"_s},
        {kGoal, CommandLine::tr("Lines for Sprint and Custom; garbage rows for Dig."), u"n"_s},
        {kRules, CommandLine::tr("Custom: the rules: %1.").arg(oneOf(ruleSetKeys())), u"rules"_s},
        {kRandomizer, CommandLine::tr("Custom: the randomizer: %1.").arg(oneOf(randomizerKeys())), u"kind"_s},
        {kNoHold, CommandLine::tr("Custom: play without hold.")},
        {kFallMs, CommandLine::tr("Custom: a fixed time for each row of fall."), u"ms"_s},
        {kKicks, CommandLine::tr("The kicks under Modern rules: %1.").arg(oneOf(kickSetKeys())), u"kicks"_s},
        {kQueue, CommandLine::tr("The first pieces, such as TIO or I3,L3,T."), u"pieces"_s},
        {kBoard, CommandLine::tr("A file that draws the board to start from."), u"file"_s},
        {field::kAttack, CommandLine::tr("The attack rules: %1.").arg(oneOf(attackPresetKeys())), u"rules"_s},
        {kMessiness, CommandLine::tr("Versus: how often the hole moves within one attack, from 0 to 100."),
         u"percent"_s},
        {kSpeedUp, CommandLine::tr("Versus: pieces fall faster each time that this has passed."), u"seconds"_s},
        {kHandicap, CommandLine::tr("Versus: how much of each side's attack arrives, such as 100,50."), u"percents"_s},
        {kHeld, CommandLine::tr("Practice: the piece that starts in hold."), u"piece"_s},
        {kWaiting, CommandLine::tr("Practice: garbage that waits at the start."), u"rows"_s},
        {kCheese, CommandLine::tr("Practice: keeps this much garbage under the stack."), u"rows"_s},
        {kTimedGarbage, CommandLine::tr("Practice: the garbage that arrives each minute."), u"rows"_s},
        {kBackfire, CommandLine::tr("Practice: how much of your attack comes back."), u"percent"_s},
        {kDas, CommandLine::tr("The delay before left and right repeat."), u"ms"_s},
        {kArr, CommandLine::tr("The time between repeats; 0 goes straight to the wall."), u"ms"_s},
        {kDcd, CommandLine::tr("How long a repeat waits for each new piece."), u"ms"_s},
        {kSdf, CommandLine::tr("Soft drop as a multiple of gravity, or instant."), u"factor"_s},
    };
}

} // namespace

int Exit::report() const
{
    const bool failed = code != ExitCode::Done;
    QString output = failed ? QCoreApplication::applicationName() + u": "_s + text : text;
    if (!output.isEmpty() && !output.endsWith(u'\n'))
        output += u'\n';
    std::FILE* stream = failed ? stderr : stdout;
    const bool written = std::fputs(output.toUtf8().constData(), stream) >= 0 && std::fflush(stream) == 0;
    if (!written && !failed) {
        std::perror(qPrintable(QCoreApplication::applicationName()));
        return static_cast<int>(ExitCode::BadFile);
    }
    return static_cast<int>(code);
}

Exit wrongCall(const Error& error)
{
    return {ExitCode::WrongCall, error.message()};
}

Exit badFile(const Error& error)
{
    return {ExitCode::BadFile, error.message()};
}

void describeProgram(const QString& name)
{
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(QStringLiteral(STACKWELL_VERSION));
}

std::optional<Exit> parseCommandLine(QCommandLineParser& parser, const QStringList& arguments)
{
    const QCommandLineOption help({u"h"_s, u"help"_s}, CommandLine::tr("Shows this help."));
    const QCommandLineOption version({u"v"_s, u"version"_s}, CommandLine::tr("Shows the version."));
    parser.addOptions({help, version});
    if (!parser.parse(arguments))
        return wrongCall({CommandLine::tr("%1 Try --help.").arg(parser.errorText())});
    if (parser.isSet(help))
        return Exit{ExitCode::Done,
                    parser.helpText().replace(u"<executable_name>"_s, QCoreApplication::applicationName())};
    if (parser.isSet(version))
        return Exit{ExitCode::Done,
                    QCoreApplication::applicationName() + u' ' + QCoreApplication::applicationVersion()};
    return std::nullopt;
}

void addSetupOptions(QCommandLineParser& parser, const QStringList& names)
{
    for (const QCommandLineOption& option : setupOptions()) {
        if (names.isEmpty() || names.contains(option.names().constFirst()))
            parser.addOption(option);
    }
}

SetupFields setupFieldsOf(const QCommandLineParser& parser)
{
    SetupFields fields;
    for (const QCommandLineOption& option : setupOptions()) {
        if (parser.optionNames().contains(option.names().constFirst()))
            fields.insert(option.names().constFirst(), option.valueName().isEmpty() ? QString() : parser.value(option));
    }
    return fields;
}

std::variant<Setup, Exit> loadSetup(const SetupFields& fields)
{
    const QString shapesWord = fields.value(field::kShapes, bundledShapeSetKeys().first());
    const Result<ShapeSet> shapes = loadShapeSet(shapesWord);
    if (!shapes) {
        // A bare word that names no file is more likely a mistyped set than a missing one.
        const bool meansFile = QFileInfo::exists(shapesWord) || shapesWord.contains(u'.') || shapesWord.contains(u'/');
        return meansFile ? badFile(shapes.error()) : wrongCall({u"--shapes "_s + shapes.error().message()});
    }
    Result<Setup> setup = parseSetup(fields, *shapes);
    if (!setup)
        return wrongCall(setup.error());
    if (const Result<Handling> handling = parseHandling(fields, {}); !handling)
        return wrongCall(handling.error());

    if (fields.contains(field::kBoard)) {
        const QString path = fields[field::kBoard];
        const Result<QString> text = readTextFile(path, kMaxBoardFileBytes);
        if (!text)
            return badFile(text.error());
        if (const Failure failure = parseBoard(*text, *setup).assignTo(setup->board))
            return badFile(failure->inFile(path));
    }
    return *setup;
}

} // namespace stackwell
