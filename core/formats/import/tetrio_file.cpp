#include "tetrio_file.h"

#include "step_recorder.h"
#include "tetrio_stream.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QMap>

namespace stackwell {

namespace {

struct TetrioFile {
    Q_DECLARE_TR_FUNCTIONS(TetrioFile)
};

using TetrioRound = std::vector<TetrioStream>;

bool hasOldLayout(const QJsonObject& json)
{
    return json.contains(u"data");
}

/// For each round, a list of objects with a `replay` and perhaps a `username`, as a match of the current layout has.
QJsonArray roundsIn(const QJsonObject& json)
{
    const QJsonValue body = json[hasOldLayout(json) ? u"data" : u"replay"];
    if (body[u"rounds"].isArray())
        return body[u"rounds"].toArray();
    QJsonArray rounds;
    if (body.isObject()) {
        const QJsonValue user = hasOldLayout(json) ? json[u"user"] : json[u"users"][0];
        rounds.append(QJsonArray{QJsonObject{{u"replay"_s, body}, {u"username"_s, user[u"username"].toString()}}});
    }
    for (const auto round : body.toArray()) {
        QJsonArray players;
        for (const auto stream : round.toObject().value(u"replays").toArray()) {
            // One too many is enough to have it refused.
            if (players.size() <= kWellsInMatch.max)
                players.append(QJsonObject{{u"replay"_s, stream}});
        }
        if (rounds.size() <= kMostImportedRounds)
            rounds.append(players);
    }
    return rounds;
}

Result<TetrioRound> parseTetrioRound(const QJsonArray& players, const QDateTime& played)
{
    if (!Range{1, kWellsInMatch.max}.contains(players.size()))
        return Error{TetrioFile::tr("a round must have from 1 to %L1 players").arg(kWellsInMatch.max)};
    TetrioRound round;
    for (const auto value : players) {
        const QJsonObject player = value.toObject();
        if (const Failure failure =
                TetrioStream::parse(player[u"replay"].toObject(), player[u"username"].toString(), played)
                    .assignTo(round.emplace_back()))
            return *failure;
        if (round.back().options.size != round.front().options.size)
            return Error{TetrioFile::tr("its players have boards of different sizes, which Stackwell cannot show")};
    }
    return round;
}

Setup setupOfTetrioRound(const QString& modeName, const TetrioRound& round)
{
    const TetrioOptions& options = round.front().options;
    const QMap<QString, ModeId> soloModes{{u"40l"_s, ModeId::Sprint}, {u"blitz"_s, ModeId::Ultra}};
    Setup setup =
        importedSetup(round.size() > 1 ? ModeId::Versus : soloModes.value(modeName, ModeId::Custom), KickSet::SrsPlus);
    setup.size = options.size;
    setup.seed = static_cast<Seed>(options.seed);
    if (mode(setup.mode).takesGoal() && options.goalLines && kGoalRange.contains(*options.goalLines))
        setup.goal = options.goalLines;
    const bool isLikeSurge = options.attack.chargesBackToBack || options.spins.otherStuckPieces != Spin::None;
    setup.versus.attack = isLikeSurge ? AttackPreset::Surge : AttackPreset::Chain;
    return setup;
}

/// The players change places between rounds, so their wins go by name.
void scoreMatch(std::vector<Recording>& rounds, const QJsonArray& leaderboard)
{
    int roundsToWin = 1;
    for (const auto entry : leaderboard)
        roundsToWin = std::max(roundsToWin, entry.toObject().value(u"wins").toInt());
    QMap<std::string, int> wins;
    for (int number = 1; Recording & round : rounds) {
        RoundInMatch match{.number = number++, .winsBefore = {}};
        for (const WellRecording& well : round.wells) {
            match.winsBefore.push_back(std::min(wins[well.player.name], kMostImportedRounds - 1));
            roundsToWin = std::max(roundsToWin, match.winsBefore.back() + 1);
        }
        for (const WellRecording& well : round.wells)
            wins[well.player.name] += std::get<GameResult>(well.records.back().what).status == Status::Won ? 1 : 0;
        if (kWellsInMatch.contains(std::ssize(round.wells)))
            round.match = match;
    }
    for (Recording& round : rounds) {
        if (round.match)
            round.match->roundsToWin = std::min(roundsToWin, kMostImportedRounds);
    }
}

} // namespace

Result<RecordedRounds> importTetrio(const QJsonObject& json, const ShareWatcher& goesOn)
{
    const QString modeName = json[hasOldLayout(json) ? u"gametype" : u"gamemode"].toString();
    if (modeName == u"zenith")
        return quickPlayRefused();
    const QJsonArray listed = roundsIn(json);
    if (listed.isEmpty())
        return Error{TetrioFile::tr("it holds no game of TETR.IO or Jstris")};
    if (listed.size() > kMostImportedRounds)
        return Error{TetrioFile::tr("it has more than %L1 rounds").arg(kMostImportedRounds)};

    // All is checked before anything is played, so that a refusal is quick.
    RecordedRounds game{{}, QDateTime::fromString(json[u"ts"].toString(), Qt::ISODateWithMs)};
    std::vector<TetrioRound> rounds;
    Duration length{};
    for (const auto players : listed) {
        if (const Failure failure = parseTetrioRound(players.toArray(), game.played).assignTo(rounds.emplace_back()))
            return *failure;
        length += Duration(1s) * std::ranges::max(rounds.back(), {}, &TetrioStream::lastFrame).lastFrame
            / kTetrioFramesPerSecond;
    }
    if (length > kLongestImport)
        return importTooLong();

    for (const TetrioRound& round : rounds) {
        Recording recording{{}, setupOfTetrioRound(modeName, round), {}};
        for (const TetrioStream& stream : round) {
            if (!goesOn(static_cast<double>(game.rounds.size()) / static_cast<double>(rounds.size())))
                return readingCancelled();
            recording.wells.push_back(stream.play(recording.setup));
        }
        game.rounds.push_back(std::move(recording));
    }
    scoreMatch(game.rounds, (hasOldLayout(json) ? json[u"endcontext"] : json[u"replay"][u"leaderboard"]).toArray());
    return game;
}

} // namespace stackwell
