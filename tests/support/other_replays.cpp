#include "other_replays.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QMap>

namespace stackwell {

namespace {

constexpr QLatin1StringView kScriptDate("2025-06-07T08:09:10.000Z");

QJsonObject merged(QJsonObject usual, const QJsonObject& changes)
{
    for (const QString& key : changes.keys())
        usual[key] = changes[key];
    return usual;
}

QJsonObject tetrioEvent(double frame, const QString& type, const QJsonObject& data)
{
    return {{"frame", frame}, {"type", type}, {"data", data}};
}

void appendTetrioAttack(QJsonArray& events, TetrioLayout layout, double frame, int rows)
{
    const QJsonObject garbage{{"type", "garbage"}, {"amt", rows}, {"column", 2}, {"cid", events.size()}};
    for (const char* type : {"interaction", "interaction_confirm"}) {
        QJsonObject message{{"type", type}, {"data", garbage}};
        if (layout == TetrioLayout::Old)
            message = {{"type", "ige"}, {"data", message}};
        events.append(tetrioEvent(frame, "ige", merged(message, {{"id", events.size()}})));
    }
}

void appendTetrioKey(QJsonArray& events, double frame, const QString& word)
{
    const QMap<QString, QString> keys{{"left", "moveLeft"},  {"right", "moveRight"}, {"down", "softDrop"},
                                      {"drop", "hardDrop"},  {"cw", "rotateCW"},     {"ccw", "rotateCCW"},
                                      {"flip", "rotate180"}, {"hold", "hold"}};
    const QJsonObject data{{"key", keys[QString(word).remove('+').remove('-')]}, {"subframe", 0}};
    if (!word.startsWith('-'))
        events.append(tetrioEvent(frame, "keydown", data));
    if (!word.startsWith('+'))
        events.append(tetrioEvent(frame, "keyup", data));
}

QJsonObject tetrioStream(TetrioLayout layout, const TetrioScript& script)
{
    const bool isOld = layout == TetrioLayout::Old;
    const QJsonObject options =
        merged({{"version", isOld ? 16 : 19}, {"seed", 1'364'665'811}, {"username", script.name}, {"hasgarbage", true}},
               script.options);
    const QJsonObject results{{"stats", script.totals}, {"gameoverreason", script.outcome}};
    QJsonArray events;
    if (isOld)
        events.append(tetrioEvent(0, "full", {{"options", options}}));
    for (const QString& event : script.events.split(' ')) {
        const QString word = event.section('@', 0, 0);
        const double frame = event.section('@', 1).toDouble();
        if (word == "end")
            events.append(tetrioEvent(frame, "end", isOld ? QJsonObject{{"export", results}} : QJsonObject()));
        else if (word.startsWith("attack"))
            appendTetrioAttack(events, layout, frame, word.sliced(6).toInt());
        else
            appendTetrioKey(events, frame, word);
    }
    if (isOld)
        return {{"events", events}};
    return {{"events", events}, {"options", options}, {"results", results}};
}

QByteArray datedFile(const QJsonObject& json)
{
    return QJsonDocument(merged(json, {{"ts", kScriptDate}})).toJson(QJsonDocument::Compact);
}

} // namespace

QByteArray tetrioGame(TetrioLayout layout, const TetrioScript& script, const QString& mode)
{
    const bool isOld = layout == TetrioLayout::Old;
    return datedFile(
        {{isOld ? "gametype" : "gamemode", mode}, {isOld ? "data" : "replay", tetrioStream(layout, script)}});
}

QByteArray tetrioMatch(TetrioLayout layout, const QList<QList<TetrioScript>>& rounds)
{
    const bool isOld = layout == TetrioLayout::Old;
    QJsonArray listed;
    for (const QList<TetrioScript>& round : rounds) {
        QJsonArray players;
        for (const TetrioScript& script : round) {
            const QJsonObject stream = tetrioStream(layout, script);
            players.append(isOld ? stream : QJsonObject{{"username", script.name}, {"replay", stream}});
        }
        listed.append(isOld ? QJsonValue(QJsonObject{{"replays", players}}) : players);
    }
    return datedFile(isOld ? QJsonObject{{"data", listed}} : QJsonObject{{"replay", QJsonObject{{"rounds", listed}}}});
}

QByteArray tetrioMatchOfTwoRounds(TetrioLayout layout, const QString& bobsName)
{
    const auto player = [](const QString& name, const QString& drops, const QString& outcome) {
        return TetrioScript{.events = drops + " end@600", .name = name, .outcome = outcome};
    };
    return tetrioMatch(
        layout,
        {{player("ada", "drop@1", "winner"), player(bobsName, "drop@1 drop@2", "topout")},
         {player(bobsName, "drop@1 drop@2 drop@3", "winner"), player("ada", "drop@1 drop@2 drop@3 drop@4", "topout")}});
}

QByteArray jstrisGame(const QString& actions, const QJsonObject& settings)
{
    QString bits;
    const auto append = [&](int value, int count) { bits += QString::number(value, 2).rightJustified(count, '0'); };
    for (int milliseconds = 0; const QString& action : actions.split(' ')) {
        append((milliseconds += 100) % 4094, 12);
        append(action.section(':', 0, 0).toInt(), 4);
        for (const QString& part : action.split(':').mid(1))
            append(part.section('/', 0, 0).toInt(), part.section('/', 1).toInt());
    }
    QByteArray bytes;
    for (qsizetype start = 0; start < bits.size(); start += 8)
        bytes += static_cast<char>(bits.mid(start, 8).leftJustified(8, '1').toInt(nullptr, 2));
    const QJsonObject file{{"c", merged({{"v", 3.3}, {"seed", "well"}, {"m", 1}, {"softDropId", 4}}, settings)},
                           {"d", QString::fromLatin1(bytes.toBase64())}};
    return QJsonDocument(file).toJson(QJsonDocument::Compact);
}

} // namespace stackwell
