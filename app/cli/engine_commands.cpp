#include "engine_commands.h"

#include "bot_protocol.h"
#include "bundled_shapes.h"
#include "command_parts.h"
#include "kernels.h"
#include "pilot.h"
#include "queue_pattern.h"
#include "rival.h"
#include "state_json.h"

#include <QCommandLineOption>
#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>

#include <optional>
#include <utility>
#include <variant>
#include <vector>

namespace stackwell {

namespace {

struct EngineCommands {
    Q_DECLARE_TR_FUNCTIONS(EngineCommands)
};

constexpr Duration kAutoplayBreath = 250ms;
constexpr Range kAutoplayPiecesRange{0, 1'000'000};

/// Waits a little before each piece, so that the replay can be watched, but never so long that the piece falls.
KeyTiming unhurriedTiming(const Game& game)
{
    return {std::min(game.time() + kAutoplayBreath, game.nextDeadline().value_or(kLatestTime) - 1us), {}};
}

QCommandLineOption boardOption()
{
    return {field::kBoard, EngineCommands::tr("A file that draws the board."), u"file"_s};
}

/// Returns a standard game that starts from the board file given with --board, if any.
std::variant<Game, Exit> gameOnBoard(const QCommandLineParser& parser)
{
    SetupFields fields;
    if (parser.isSet(field::kBoard))
        fields[field::kBoard] = parser.value(field::kBoard);
    const std::variant<Setup, Exit> setup = loadSetup(fields);
    if (const auto* exit = std::get_if<Exit>(&setup))
        return *exit;
    if (std::ssize(std::get<Setup>(setup).board) > kTallestSearchedStack)
        return badFile({EngineCommands::tr("the stack may be at most %1 rows high here").arg(kTallestSearchedStack), 0,
                        fields[field::kBoard]});
    return Game(std::get<Setup>(setup));
}

} // namespace

Exit perftCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    parser.addPositionalArgument(u"queue"_s, EngineCommands::tr("The pieces, such as IOLJSZT."));
    parser.addOption(boardOption());
    if (const std::optional<Exit> exit = parseWithArgument(parser, arguments))
        return *exit;
    const Result<TetrominoQueue> queue = parseTetrominoes(parser.positionalArguments().constFirst());
    if (!queue)
        return wrongCall(queue.error());
    const std::variant<Game, Exit> game = gameOnBoard(parser);
    if (const auto* exit = std::get_if<Exit>(&game))
        return *exit;
    return {ExitCode::Done, QString::number(kernels().perft(Stack::of(std::get<Game>(game).field().board()), *queue))};
}

Exit autoplayCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    addSetupOptions(parser);
    const QCommandLineOption pieces(u"pieces"_s, EngineCommands::tr("How many pieces to play."), u"n"_s, u"100"_s);
    const QCommandLineOption bot(u"bot"_s, EngineCommands::tr("Plays as the computer of that level does, from 1 to 8."),
                                 u"level"_s);
    parser.addOptions({pieces, bot, thinkingOption(), recordOption()});
    if (const std::optional<Exit> exit = parseFlags(parser, arguments))
        return *exit;
    const Result<int> count = numberOf(parser, pieces, kAutoplayPiecesRange);
    const Result<Duration> thinking = thinkingTimeOf(parser);
    if (!count || !thinking)
        return wrongCall(count ? thinking.error() : count.error());
    const Result<int> level = parser.isSet(bot) ? numberOf(parser, bot, kBotLevels) : kBotLevels.max;
    if (!level)
        return wrongCall(level.error());
    const std::variant<Setup, Exit> setup = loadSetup(setupFieldsOf(parser));
    if (const auto* exit = std::get_if<Exit>(&setup))
        return *exit;

    Game game(std::get<Setup>(setup), kBotHandling);
    Rival rival(game.setup().seed);
    Pace pace(game.setup().seed);
    std::vector<Record> records;
    game.skipTo(Time::zero());
    while (!game.isOver() && game.tally().pieces < *count) {
        if (!game.field().piece()) {
            game.skipTo(game.nextDeadline().value());
            continue;
        }
        const Decision decision = rival.choose(game, skillAt(*level), *thinking);
        const KeyTiming timing = parser.isSet(bot) ? pace.timingOf(game, decision, tempoAt(static_cast<float>(*level)))
                                                   : unhurriedTiming(game);
        carryOutAtPace(game, decision, timing, records);
    }
    return finishPlaying(parser, game, std::move(records));
}

} // namespace stackwell
