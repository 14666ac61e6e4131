#include "room_commands.h"

#include "bundled_shapes.h"
#include "command_parts.h"
#include "connection_text.h"
#include "kept_invite.h"
#include "recording_format.h"
#include "replay_file.h"
#include "rival.h"
#include "room_guest.h"
#include "room_host.h"
#include "room_text.h"
#include "safe_files.h"
#include "termination.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonObject>

#include <cstdio>

namespace stackwell {

namespace {

struct RoomCommands {
    Q_DECLARE_TR_FUNCTIONS(RoomCommands)
};

constexpr Range kPortRange{0, 65'535};
constexpr std::chrono::milliseconds kClosingCheckPeriod = 100ms;

void tell(const QString& line)
{
    std::fputs((line + u'\n').toUtf8().constData(), stderr);
}

Exit printedOutcome(const MatchOutcome& outcome)
{
    QJsonObject wins;
    for (const RoundSeat& seat : outcome.seats)
        wins.insert(seat.name, seat.wins);
    const QJsonValue winner = outcome.winner ? outcome.seats[indexOf(*outcome.winner)].name : QJsonValue();
    return printed(QJsonDocument({{u"winner"_s, winner}, {u"wins"_s, wins}}));
}

struct ServeFlags {
    QCommandLineOption bind{u"bind"_s, RoomCommands::tr("Listens at this address only, instead of at all."),
                            u"address"_s};
    QCommandLineOption port{u"port"_s, RoomCommands::tr("The TCP port; 0 picks a free one."), u"n"_s,
                            QString::number(static_cast<int>(Port::Usual))};
    QCommandLineOption address{u"address"_s,
                               RoomCommands::tr("The name or address at which guests reach this computer."), u"name"_s};
    QCommandLineOption upnp{u"upnp"_s, RoomCommands::tr("Asks the router to pass the port on.")};
    QCommandLineOption keepInvite{u"keep-invite"_s,
                                  RoomCommands::tr("Keeps the invite in this file, and uses it again after a restart."),
                                  u"file"_s};
    QCommandLineOption players{u"players"_s, RoomCommands::tr("Starts a match when that many have joined."), u"n"_s};
    QCommandLineOption rounds{u"rounds"_s, RoomCommands::tr("How many rounds win a match."), u"n"_s,
                              QString::number(RoomRules().roundsToWin)};
    QCommandLineOption once{u"once"_s, RoomCommands::tr("Prints the result of the first match, and exits.")};
};

Result<RoomOptions> roomOptionsOf(const QCommandLineParser& parser, const ServeFlags& flags)
{
    SetupFields fields = setupFieldsOf(parser);
    fields[field::kMode] = keyOf(ModeId::Versus);
    const Result<Setup> setup = parseSetup(fields, tetrominoes());
    if (!setup)
        return setup.error();
    RoomOptions options{.rules = {setup->versus, setup->kicks}, .playsOneMatch = parser.isSet(flags.once)};
    if (setup->seedIsChosen)
        options.seed = setup->seed;
    Failure failure = numberOf(parser, flags.rounds, kRoundsToWinRange).assignTo(options.rules.roundsToWin);
    if (!failure && parser.isSet(flags.players))
        failure = numberOf(parser, flags.players, kWellsInMatch).assignTo(options.fixedPlayers);
    return failure ? Result<RoomOptions>(*failure) : options;
}

/// Waits for the router's answer, and adds its outer address to the invite.
std::unique_ptr<NetworkTask> mapPortOf(Invite& invite, Network& network)
{
    const auto mapping = std::make_shared<PortMapping>();
    std::unique_ptr<NetworkTask> task =
        network.mapPort(invite.port, [mapping, port = invite.port](const PortMapping& now) {
            *mapping = now;
            if (now.state != PortMapping::State::Open)
                warn({ConnectionText::ofMapping(now.state, port)});
        });
    while (mapping->state == PortMapping::State::Off)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (mapping->state == PortMapping::State::Open)
        invite = invite.alsoAt(mapping->address);
    return task;
}

/// Prints the invite. Returns when the program is told to end, or with `isOnce` when every guest has the result of the
/// first match.
Exit runRoom(RoomHost& host, const Invite& invite, bool isOnce)
{
    QEventLoop loop;
    Exit exit = isOnce ? badFile({RoomCommands::tr("stopped before the match was over")}) : Exit();
    const Termination termination;
    QObject::connect(&termination, &Termination::requested, &loop, &QEventLoop::quit);
    QObject::connect(&host, &RoomHost::membersChanged, &loop,
                     [](const Message& change) { tell(ConnectionText::ofAnnouncement(change)); });
    QTimer closing;
    QObject::connect(&closing, &QTimer::timeout, &loop, [&] {
        if (host.isEveryoneUpToDate())
            loop.quit();
    });
    if (isOnce) {
        QObject::connect(&host, &RoomHost::matchEnded, &loop, [&](const MatchOutcome& outcome) {
            exit = printedOutcome(outcome);
            closing.start(kClosingCheckPeriod);
        });
    }
    printed(QJsonDocument({{u"invite"_s, invite.text()}, {u"port"_s, static_cast<int>(invite.port)}})).report();
    loop.exec();
    return exit;
}

Failure recordRound(const RoomGuest::Round& round, const QString& folder)
{
    const QString name =
        u"%1-round-%2"_s.arg(formatGameId(round.start.matchId)).arg(round.start.number, 2, 10, QChar(u'0'));
    return writeAtomically(QDir(folder).filePath(name + kReplaySuffix),
                           encodeRecording(round.play.recording(), QDateTime::currentDateTimeUtc()));
}

/// Returns after the first match that the guest has played, or has watched if it does not want to play.
Exit stayForMatch(RoomGuest& guest, const std::optional<QString>& folder)
{
    QEventLoop loop;
    std::optional<MatchOutcome> seen;
    Failure failure;
    const Termination termination;
    QObject::connect(&termination, &Termination::requested, &loop,
                     [&] { guest.line().end(RoomCommands::tr("stopped before the match was over")); });
    QObject::connect(&guest, &RoomGuest::roomChanged, &loop, [&] {
        if (guest.line().state() == HostLine::State::Ended)
            loop.quit();
        else if (guest.self() != nullptr && !guest.isReady())
            guest.setReady(true);
    });
    QObject::connect(&guest, &RoomGuest::roundEnded, &loop, [&] {
        const RoomGuest::Round& round = guest.round().value();
        if (round.outcome == RoomGuest::Outcome::Diverged)
            warn({RoomCommands::tr("round %1 is void, because the games got out of step").arg(round.start.number)});
        if (folder && !failure)
            failure = recordRound(round, *folder);
    });
    QObject::connect(&guest, &RoomGuest::matchEnded, &loop, [&](const MatchOutcome& outcome) {
        seen = outcome;
        if (guest.round().value().ownWell || !guest.wantsToPlay())
            guest.line().leave();
    });
    QObject::connect(&guest, &RoomGuest::roundStarted, &loop, [&] { seen.reset(); });
    guest.open();
    loop.exec();

    if (!seen)
        return badFile({guest.line().ending()});
    if (!failure)
        return printedOutcome(*seen);
    printedOutcome(*seen).report();
    return badFile(*failure);
}

} // namespace

Exit serveCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    const ServeFlags flags;
    parser.addOptions(
        {flags.bind, flags.port, flags.address, flags.upnp, flags.keepInvite, flags.players, flags.rounds, flags.once});
    addSetupOptions(parser, {field::kAttack, field::kMessiness, field::kSpeedUp, field::kKicks, field::kSeed});
    if (const std::optional<Exit> exit = parseFlags(parser, arguments))
        return *exit;
    Result<RoomOptions> options = roomOptionsOf(parser, flags);
    const Result<int> port = numberOf(parser, flags.port, kPortRange);
    if (!options || !port)
        return wrongCall(options ? port.error() : options.error());
    if (parser.isSet(flags.address) && !isAddress(parser.value(flags.address)))
        return wrongCall({RoomCommands::tr("--address takes a name or an address, without a port")});

    Endpoint where{parser.value(flags.bind), static_cast<Port>(*port)};
    if (where.address == u"localhost")
        where.address = u"127.0.0.1"_s;
    const bool keepsInvite = parser.isSet(flags.keepInvite);
    const Result<std::optional<Invite>> kept =
        keepsInvite ? readKeptInvite(parser.value(flags.keepInvite)) : std::optional<Invite>();
    if (!kept)
        return badFile(kept.error());
    if (const std::optional<Invite>& before = *kept) {
        options->inviteSecret = before->secret;
        where.port = parser.isSet(flags.port) && where.port != Port::AnyFree ? where.port : before->port;
    }

    const Result<std::unique_ptr<Network>> network = openNetwork(Network::Reach::Everywhere);
    if (!network)
        return badFile(network.error());
    if (!where.address.isEmpty() && !(*network)->isNumericAddress(where.address))
        return wrongCall({RoomCommands::tr("--bind takes an address of this computer, such as 127.0.0.1 or ::1")});
    RoomHost host(**network, *options);
    Result<Invite> invite = host.listen(where);
    if (!invite)
        return badFile({RoomCommands::tr("cannot listen at port %1: %2")
                            .arg(QString::number(static_cast<int>(where.port)), invite.error().cause)});
    if (parser.isSet(flags.address))
        invite->addresses = QStringList{parser.value(flags.address)};
    const std::unique_ptr<NetworkTask> mapping = parser.isSet(flags.upnp) ? mapPortOf(*invite, **network) : nullptr;
    if (const Failure failure = keepsInvite ? keepInvite(parser.value(flags.keepInvite), *invite) : Failure())
        return badFile(*failure);
    return runRoom(host, *invite, options->playsOneMatch);
}

Exit joinCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    const QCommandLineOption name(u"name"_s, RoomCommands::tr("What the others see."), u"name"_s,
                                  RoomCommands::tr("Bot"));
    const QCommandLineOption bot(u"bot"_s, RoomCommands::tr("The level of the bot that plays, from 1 to 8."),
                                 u"level"_s, u"4"_s);
    const QCommandLineOption watch(u"watch"_s, RoomCommands::tr("Watches instead of playing."));
    const QCommandLineOption record(u"record"_s, RoomCommands::tr("Writes each round there as a replay."), u"folder"_s);
    parser.addOptions({name, bot, watch, record});
    parser.addPositionalArgument(u"invite"_s, RoomCommands::tr("The room's invite."));
    if (const std::optional<Exit> exit = parseWithArgument(parser, arguments))
        return *exit;
    if (parser.isSet(bot) && parser.isSet(watch))
        return wrongCall({RoomCommands::tr("give --bot or --watch, not both")});
    const Result<int> level = numberOf(parser, bot, kBotLevels);
    const Result<Invite> invite = findInvite(parser.positionalArguments().constFirst());
    if (!level || !invite)
        return wrongCall(level ? invite.error() : level.error());

    const std::optional<QString> folder = parser.isSet(record) ? std::optional(parser.value(record)) : std::nullopt;
    if (folder && !QDir().mkpath(*folder))
        return badFile({RoomCommands::tr("the folder cannot be made"), 0, *folder});
    const Result<std::unique_ptr<Network>> network = openNetwork(Network::Reach::Everywhere);
    if (!network)
        return badFile(network.error());
    RoomGuest guest(**network, *invite, {nameInRoom(parser.value(name)), *level, !parser.isSet(watch)});
    guest.well().seatBot(*level);
    return stayForMatch(guest, folder);
}

} // namespace stackwell
