#include "bot_commands.h"

#include "bot.h"
#include "bot_match_activity.h"
#include "bot_protocol.h"
#include "bundled_shapes.h"
#include "command_parts.h"

#include <QCommandLineOption>
#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>
#include <atomic>
#include <cstdint>
#include <cstdio>
#include <future>
#include <optional>

namespace stackwell {

namespace {

struct BotCommands {
    Q_DECLARE_TR_FUNCTIONS(BotCommands)
};

constexpr Range kMatchGamesRange{1, 100'000};

/// The built-in bot behind the protocol. It thinks on another thread until it is asked.
class ProtocolBot {
public:
    ~ProtocolBot() { conclude(); }

    Failure take(const QJsonObject& message)
    {
        const QString type = message[u"type"].toString();
        Failure failure;
        if (type == u"rules") {
            say(botMessage(u"ready"_s));
        } else if (type == u"suggest" && m_game) {
            suggest();
        } else if (type == u"start" || type == u"stop") {
            m_game.reset();
            failure = type == u"start" ? DescribedGame::fromStart(message).assignTo(m_game) : Failure();
            think();
        } else if (m_game && (type == u"play" || type == u"new_piece")) {
            failure = type == u"play" ? m_game->play(message[u"move"]) : m_game->addPiece(message[u"piece"]);
            think();
        }
        return failure;
    }

    static void say(const QByteArray& line)
    {
        std::fputs(line.constData(), stdout);
        std::fflush(stdout);
    }

private:
    void think()
    {
        conclude();
        m_best.reset();
        m_position = m_game ? m_game->position() : std::nullopt;
        m_isAsked = false;
        // The question may come at any time, so each search is only a little wider than the last.
        if (m_position)
            m_thought = std::async(std::launch::async, [this] {
                return decide(
                    *m_position, {.time = 1h, .mostWidening = 2}, [this] { return m_isAsked.load(); }, &m_plans);
            });
    }

    void conclude()
    {
        m_isAsked = true;
        if (m_thought.valid())
            m_best = m_thought.get();
    }

    void suggest()
    {
        conclude();
        QJsonArray moves;
        if (m_best && m_position)
            moves.append(moveJson(m_position->rulebook, m_best->placement));
        say(botMessage(u"suggestion"_s, {{u"moves"_s, moves}}));
    }

    std::optional<DescribedGame> m_game;
    std::optional<Position> m_position;
    std::optional<Decision> m_best;
    KeptPlans m_plans;
    std::atomic<bool> m_isAsked = false;
    std::future<std::optional<Decision>> m_thought;
};

} // namespace

Exit tbpCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    if (const std::optional<Exit> exit = parseFlags(parser, arguments))
        return *exit;
    ProtocolBot bot;
    ProtocolBot::say(botMessage(u"info"_s,
                                {{u"name"_s, u"Stackwell"_s},
                                 {u"version"_s, QCoreApplication::applicationVersion()},
                                 {u"author"_s, u"The Stackwell project"_s},
                                 {u"features"_s, QJsonArray()}}));
    QByteArray buffer(kMaxBotLineBytes + 2, '\0');
    for (int number = 1;
         std::ferror(stdout) == 0 && std::fgets(buffer.data(), static_cast<int>(buffer.size()), stdin) != nullptr;
         ++number) {
        const QByteArray line = QByteArray(buffer.constData()).trimmed();
        const QJsonDocument message = QJsonDocument::fromJson(line);
        if (!message.isObject() && !line.isEmpty())
            return badFile({BotCommands::tr("this is not a JSON object of at most 1 MiB"), number});
        if (message[u"type"].toString() == u"quit")
            break;
        if (const Failure failure = bot.take(message.object()))
            return badFile({failure->cause, number});
    }
    return std::ferror(stdout) == 0 ? Exit() : badFile({BotCommands::tr("standard output cannot be written")});
}

Exit matchCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    const QCommandLineOption against(u"against"_s, BotCommands::tr("The other bot's program, with its arguments."),
                                     u"command"_s);
    const QCommandLineOption games(u"games"_s, BotCommands::tr("How many games to play."), u"n"_s, u"1"_s);
    const QCommandLineOption seed(
        field::kSeed, BotCommands::tr("The first game's seed; each later game takes the next."), u"n"_s, u"0"_s);
    const QCommandLineOption folder(u"bot-folder"_s, BotCommands::tr("The folder that the other bot runs in."),
                                    u"folder"_s);
    const QCommandLineOption rivalThinking(
        u"rival-think-ms"_s, BotCommands::tr("How long the other bot thinks, if not as long as the built-in one."),
        u"ms"_s);
    parser.addOptions({against, folder, games, thinkingOption(), rivalThinking, seed});
    addSetupOptions(parser, {field::kAttack, field::kMessiness, field::kSpeedUp, field::kHandicap});
    if (const std::optional<Exit> exit = parseFlags(parser, arguments, {against}))
        return *exit;
    const Result<int> count = numberOf(parser, games, kMatchGamesRange);
    const Result<Duration> thinking = thinkingTimeOf(parser);
    if (!count || !thinking)
        return wrongCall(count ? thinking.error() : count.error());
    const Result<Duration> rivalsTime = parser.isSet(rivalThinking) ? thinkingTimeOf(parser, rivalThinking) : thinking;
    if (!rivalsTime)
        return wrongCall(rivalsTime.error());
    SetupFields fields = setupFieldsOf(parser);
    fields[field::kMode] = keyOf(ModeId::Versus);
    fields[field::kSeed] = parser.value(seed);
    Result<Setup> setup = parseSetup(fields, tetrominoes());
    if (!setup)
        return wrongCall(setup.error());

    std::array<int, 3> outcomes{};
    int forfeits = 0;
    for (int number = 0; number < *count; ++number) {
        BotMatchActivity game({parser.value(against), parser.value(folder)}, {*thinking, *rivalsTime}, *setup);
        setup->seed = Seed{static_cast<std::uint64_t>(setup->seed) + 1};
        runUntilFinished(game);
        if (!game.hasOpponent())
            return badFile({BotCommands::tr("the other bot cannot play: %1").arg(game.forfeit().value().reason)});
        if (const std::optional<Forfeit>& forfeit = game.forfeit()) {
            warn({BotCommands::tr("game %1: the other bot forfeits: %2")
                      .arg(QString::number(number + 1), forfeit->reason)});
            ++forfeits;
        }
        ++outcomes[static_cast<std::size_t>(game.outcome())];
    }
    return printed(QJsonDocument(
        {{u"wins"_s, outcomes[0]}, {u"losses"_s, outcomes[1]}, {u"draws"_s, outcomes[2]}, {u"forfeits"_s, forfeits}}));
}

} // namespace stackwell
