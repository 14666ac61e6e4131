#include "recording_description.h"

#include "board_format.h"
#include "checked_blocks.h"
#include "setup_format.h"
#include "shape_set_format.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

constexpr qsizetype kGameIdDigits = 16;

/// In the order of PlayerKind.
QStringList playerKindKeys()
{
    return {u"person"_s, u"bot"_s, u"external"_s, u"remote"_s};
}

/// In the order of Verification.
QStringList verificationKeys()
{
    return {u"no-totals"_s, u"matches"_s, u"differs"_s};
}

// The features that a file can say it needs.
constexpr QLatin1StringView kRecordedStepsFeature("recorded-steps");
constexpr QLatin1StringView kVersusRulesFeature("versus-rules");
constexpr QLatin1StringView kDrillsFeature("drills");

QJsonArray featuresOf(const Setup& setup)
{
    QJsonArray features;
    if (setup.hasRecordedSteps)
        features.append(kRecordedStepsFeature);
    if (setup.versus != VersusRules())
        features.append(kVersusRulesFeature);
    if (setup.held || setup.drillGarbage != DrillGarbage())
        features.append(kDrillsFeature);
    return features;
}

QJsonObject setupJson(const Setup& setup)
{
    SetupFields fields = fieldsOf(setup);
    fields[field::kSeed] = QString::number(static_cast<quint64>(setup.seed));
    fields[field::kShapes] = formatShapeSet(setup.shapes);
    if (!setup.board.empty())
        fields[field::kBoard] = formatRows(setup.board, setup.shapes).join(u'\n');
    QJsonObject json;
    for (auto it = fields.cbegin(); it != fields.cend(); ++it)
        json.insert(it.key(), it.value());
    return json;
}

Result<Setup> setupFromJson(const QJsonObject& json)
{
    SetupFields fields;
    for (auto it = json.begin(); it != json.end(); ++it)
        fields.insert(it.key(), it.value().toString());
    Result<ShapeSet> shapes = parseShapeSet(fields.value(field::kShapes));
    if (!shapes)
        return shapes.error();
    Result<Setup> setup = parseSetup(fields, std::move(*shapes));
    if (!setup)
        return setup;
    if (const Failure failure = parseBoard(fields.value(field::kBoard), *setup).assignTo(setup->board))
        return *failure;
    return setup;
}

QJsonObject playerJson(const Player& player)
{
    QJsonObject json{{u"player"_s, playerKindKeys().at(static_cast<int>(player.kind))}};
    if (!player.name.empty())
        json.insert(u"name", toQString(player.name));
    if (player.botLevel != 0)
        json.insert(u"level", player.botLevel);
    if (player.botSpeed != 0)
        json.insert(u"speed", player.botSpeed);
    if (player.playedIn) {
        json.insert(u"played_in", toQString(player.playedIn->name));
        json.insert(u"verification", verificationKeys().at(static_cast<int>(player.playedIn->verification)));
    }
    return json;
}

/// A kind of player that a later version has added is shown as a person, by its name.
Player playerFromJson(const QJsonObject& json)
{
    const qsizetype kind = playerKindKeys().indexOf(json[u"player"].toString());
    const auto nameAt = [&](QStringView key) {
        return firstCharacters(json[key].toString(), kMaxRecordedNameCharacters).toStdString();
    };
    Player player{kind < 0 ? PlayerKind::Person : static_cast<PlayerKind>(kind), nameAt(u"name"),
                  json[u"level"].toInt(), json[u"speed"].toInt()};
    if (const qsizetype verification = verificationKeys().indexOf(json[u"verification"].toString()); verification >= 0)
        player.playedIn = OtherProgram{nameAt(u"played_in"), static_cast<Verification>(verification)};
    return player;
}

QJsonObject matchJson(const RoundInMatch& match)
{
    QJsonArray wins;
    for (const int count : match.winsBefore)
        wins.append(count);
    return {{u"id"_s, formatGameId(match.matchId)},
            {u"round"_s, match.number},
            {u"rounds_to_win"_s, match.roundsToWin},
            {u"wins_before"_s, wins}};
}

std::optional<RoundInMatch> matchFromJson(const QJsonObject& json, std::size_t wellCount)
{
    const std::optional<GameId> id = parseGameId(json[u"id"].toString());
    RoundInMatch match{id.value_or(GameId{}), json[u"round"].toInt(), json[u"rounds_to_win"].toInt(), {}};
    for (const auto wins : json[u"wins_before"].toArray())
        match.winsBefore.push_back(wins.toInt(-1));
    const auto isUndecided = [&](int wins) { return wins >= 0 && wins < match.roundsToWin; };
    const bool isSound = id && kRoundNumberRange.contains(match.number)
        && Range{1, kMostImportedRounds}.contains(match.roundsToWin) && match.winsBefore.size() == wellCount
        && kWellsInMatch.contains(std::ssize(match.winsBefore)) && std::ranges::all_of(match.winsBefore, isUndecided);
    return isSound ? std::optional(match) : std::nullopt;
}

} // namespace

QJsonObject describeRecording(const PackedRecording& recording, const QDateTime& written)
{
    QJsonArray wells;
    for (const PackedWell& well : recording.wells)
        wells.append(playerJson(well.player()));
    QJsonObject json{
        {u"id"_s, formatGameId(recording.id)},
        {u"written"_s, written.toUTC().toString(Qt::ISODateWithMs)},
        {u"setup"_s, setupJson(recording.setup)},
        {u"seed_chosen"_s, recording.setup.seedIsChosen},
        {u"practice"_s, recording.wells.front().hasPosition() || mode(recording.setup.mode).isPractice},
        {u"wells"_s, wells},
    };
    if (recording.match)
        json.insert(u"match", matchJson(*recording.match));
    if (const QJsonArray features = featuresOf(recording.setup); !features.isEmpty())
        json.insert(u"needs", features);
    return json;
}

Result<RecordingDescription> parseRecordingDescription(const QJsonObject& json)
{
    const std::optional<GameId> id = parseGameId(json[u"id"].toString());
    const QJsonArray wells = json[u"wells"].toArray();
    if (!id || wells.size() > kWellsInMatch.max)
        return BlockReader::damaged();
    Result<Setup> setup = setupFromJson(json[u"setup"].toObject());
    if (!setup)
        return Error{
            QCoreApplication::translate("RecordingFormat", "its set-up is not valid: %1").arg(setup.error().cause)};
    setup->seedIsChosen = json[u"seed_chosen"].toBool();
    setup->hasRecordedSteps = json[u"needs"].toArray().contains(kRecordedStepsFeature);
    if (setup->hasRecordedSteps && (setup->rules != RuleSetId::Modern || mode(setup->mode).isPractice))
        return BlockReader::damaged();

    Recording recording{*id, std::move(*setup), {}};
    for (const auto well : wells)
        recording.wells.push_back({{}, {}, playerFromJson(well.toObject())});
    // Format 1 lists no wells.
    if (recording.wells.empty())
        recording.wells.emplace_back();
    if (json.contains(u"match")) {
        recording.match = matchFromJson(json[u"match"].toObject(), recording.wells.size());
        if (!recording.match)
            return BlockReader::damaged();
    }
    return RecordingDescription{std::move(recording),
                                QDateTime::fromString(json[u"written"].toString(), Qt::ISODateWithMs),
                                json[u"practice"].toBool()};
}

bool needsUnknownFeature(const QJsonObject& json)
{
    const QJsonArray needed = json[u"needs"].toArray();
    return std::any_of(needed.begin(), needed.end(), [](const QJsonValue& feature) {
        return feature != kRecordedStepsFeature && feature != kVersusRulesFeature && feature != kDrillsFeature;
    });
}

QString formatGameId(GameId id)
{
    return QString::number(static_cast<quint64>(id), 16).rightJustified(kGameIdDigits, u'0');
}

std::optional<GameId> parseGameId(const QString& text)
{
    bool isNumber = false;
    const quint64 value = text.toULongLong(&isNumber, 16);
    return isNumber && text.size() == kGameIdDigits ? std::optional(GameId{value}) : std::nullopt;
}

} // namespace stackwell
