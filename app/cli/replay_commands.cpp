#include "replay_commands.h"

#include "command_parts.h"
#include "recording_description.h"
#include "recording_format.h"
#include "replay_file.h"
#include "review_activity.h"
#include "review_json.h"
#include "safe_files.h"
#include "state_json.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonObject>

namespace stackwell {

namespace {

struct ReplayCommands {
    Q_DECLARE_TR_FUNCTIONS(ReplayCommands)
};

void warnOfUnverifiedWell(const QString& path, int round, int well)
{
    warn({ReplayCommands::tr(
              "round %1, well %2 does not add up to the file's own totals, so it may not be the game that was played")
              .arg(round)
              .arg(well),
          0, path});
}

/// Parses the call, and plays the round that it names, with the named well put first.
std::variant<Timeline, Exit> playChosenWell(QCommandLineParser& parser, const QStringList& arguments)
{
    const QCommandLineOption roundOption(u"round"_s, ReplayCommands::tr("Which round of the file, from 1."), u"n"_s,
                                         u"1"_s);
    const QCommandLineOption wellOption(u"well"_s, ReplayCommands::tr("Which well of the round, from 1."), u"n"_s,
                                        u"1"_s);
    parser.addPositionalArgument(u"file"_s,
                                 ReplayCommands::tr("A saved game, or a replay of Stackwell, TETR.IO or Jstris."));
    parser.addOptions({roundOption, wellOption});
    if (const std::optional<Exit> exit = parseWithArgument(parser, arguments))
        return *exit;
    const QString path = parser.positionalArguments().constFirst();
    Result<RecordedRounds> game = readRounds(path);
    if (!game)
        return badFile(game.error());
    const Result<int> round = numberOf(parser, roundOption, {1, static_cast<int>(game->rounds.size())});
    if (!round)
        return wrongCall(round.error());
    Recording& recording = game->rounds[*round - 1];
    const Result<int> well = numberOf(parser, wellOption, {1, static_cast<int>(recording.wells.size())});
    if (!well)
        return wrongCall(well.error());

    std::swap(recording.wells.front(), recording.wells[*well - 1]);
    if (recording.wells.front().player.isUnverified())
        warnOfUnverifiedWell(path, *round, *well);
    Result<Timeline> timeline = playThrough(std::move(recording), path);
    if (!timeline)
        return badFile(timeline.error());
    return std::move(*timeline);
}

QJsonObject importedWellJson(const Timeline& timeline)
{
    const Player& player = timeline.recording().wells.front().player;
    const bool hasTotals = player.playedIn && player.playedIn->verification != Verification::NoTotals;
    QJsonObject well{
        {u"name"_s, player.name.empty() ? QJsonValue() : toQString(player.name)},
        {u"verified"_s, hasTotals ? !player.isUnverified() : QJsonValue()},
    };
    const QJsonObject state = stateJson(timeline.lastGame());
    for (const QString& key : {u"pieces"_s, u"lines"_s, u"attack"_s, u"score"_s, u"board"_s})
        well.insert(key, state[key]);
    return well;
}

/// The id keeps apart games from files of the same name. No player's name gets into a path.
QString fileNameForRound(const QString& source, const RecordedRounds& game, int round)
{
    constexpr int kMostNameCharacters = 40;
    constexpr int kIdDigits = 8;
    return u"%1-%2-round-%3"_s.arg(firstCharacters(QFileInfo(source).completeBaseName(), kMostNameCharacters),
                                   formatGameId(game.rounds.front().id).first(kIdDigits),
                                   QString::number(round).rightJustified(2, u'0'))
        + kReplaySuffix;
}

} // namespace

Exit replayCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    const std::variant<Timeline, Exit> chosen = playChosenWell(parser, arguments);
    if (const auto* exit = std::get_if<Exit>(&chosen))
        return *exit;
    const auto& timeline = std::get<Timeline>(chosen);
    Exit state = printed(QJsonDocument(stateJson(timeline.lastGame())));
    const Failure mismatch = checkClaim(timeline, parser.positionalArguments().constFirst());
    if (!mismatch)
        return state;
    state.report();
    return badFile(*mismatch);
}

Exit reviewCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    std::variant<Timeline, Exit> chosen = playChosenWell(parser, arguments);
    if (const auto* exit = std::get_if<Exit>(&chosen))
        return *exit;
    if (const Failure mismatch = checkClaim(std::get<Timeline>(chosen), parser.positionalArguments().constFirst()))
        return badFile(*mismatch);
    ReviewActivity activity(std::get<Timeline>(std::move(chosen)), {});
    runUntilFinished(activity);
    return printed(QJsonDocument(reviewJson(activity.review(), activity.timeline().lastGame())));
}

Exit importCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    const QCommandLineOption out(u"out"_s, ReplayCommands::tr("Also writes each round there as a Stackwell replay."),
                                 u"folder"_s);
    parser.addPositionalArgument(u"file"_s, ReplayCommands::tr("A replay of TETR.IO or Jstris."));
    parser.addOption(out);
    if (const std::optional<Exit> exit = parseWithArgument(parser, arguments))
        return *exit;
    if (parser.isSet(out) && parser.value(out).isEmpty())
        return wrongCall({ReplayCommands::tr("--out needs a folder")});
    const QString path = parser.positionalArguments().constFirst();
    const Result<RecordedRounds> game = readRounds(path);
    if (!game)
        return badFile(game.error());

    QJsonArray wells;
    for (int round = 1; const Recording& recording : game->rounds) {
        const QString fileName = fileNameForRound(path, *game, round);
        for (const WellIndex index : wellIndices(recording.wells.size())) {
            const Result<Timeline> timeline = openRound(recording.only(index), path);
            if (!timeline)
                return badFile(timeline.error());
            const int number = static_cast<int>(index) + 1;
            if (recording.wells[indexOf(index)].player.isUnverified())
                warnOfUnverifiedWell(path, round, number);
            QJsonObject well = importedWellJson(*timeline);
            well.insert(u"round", round);
            well.insert(u"well", number);
            if (parser.isSet(out))
                well.insert(u"file", fileName);
            wells.append(well);
        }
        if (parser.isSet(out)) {
            if (const Failure failure = writeAtomically(QDir(parser.value(out)).filePath(fileName),
                                                        encodeRecording(recording, game->dateToStore())))
                return badFile(*failure);
        }
        ++round;
    }
    return printed(QJsonDocument(wells));
}

} // namespace stackwell
