#include "tetrio_stream.h"

#include "board_format.h"
#include "recording_description.h"
#include "tetrio_well.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QSet>

namespace stackwell {

namespace {

struct TetrioStreamTexts {
    Q_DECLARE_TR_FUNCTIONS(TetrioStream)
};

constexpr int kMostTetrioFrames = kLongestImport / 1s * kTetrioFramesPerSecond;

std::optional<TetrioKey> keyIn(const QJsonObject& data, KeyState state)
{
    // In the order of Action.
    static const QStringList kNames{u"moveLeft"_s, u"moveRight"_s, u"softDrop"_s,  u"hardDrop"_s,
                                    u"rotateCW"_s, u"rotateCCW"_s, u"rotate180"_s, u"hold"_s};
    const qsizetype index = kNames.indexOf(data[u"key"].toString());
    if (index < 0)
        return std::nullopt;
    return TetrioKey{
        {kActions[index], state}, std::clamp(data[u"subframe"].toDouble(), 0.0, 1.0), data[u"hoisted"].toBool()};
}

std::optional<TetrioAttack> attackIn(const QJsonObject& data)
{
    // The old layout wraps it once more.
    const QJsonObject message = data[u"type"] == u"ige"_s ? data[u"data"].toObject() : data;
    const QJsonObject garbage = message[u"data"].toObject();
    const bool isConfirmation = message[u"type"] == u"interaction_confirm"_s;
    if (garbage[u"type"] != u"garbage"_s || !(isConfirmation || message[u"type"] == u"interaction"_s))
        return std::nullopt;
    return TetrioAttack{isConfirmation, garbage[u"cid"].toInt(message[u"cid"].toInt()),
                        std::clamp(garbage[u"amt"].toInt(), 0, kRecordedRowsRange.max), garbage[u"ackiid"].toInt(),
                        garbage[u"column"].isDouble() ? std::optional(garbage[u"column"].toInt()) : std::nullopt};
}

/// As formatRows() gives ours.
QStringList rowsOfTetrioBoard(const QJsonArray& board)
{
    QStringList rows;
    for (const auto cells : board) {
        QString row;
        for (const auto cell : cells.toArray()) {
            const QString name = cell.toString(u"."_s);
            row += name.size() == 1 ? name.toUpper() : u"X"_s;
        }
        if (!rows.isEmpty() || row.count(u'.') != row.size())
            rows.append(row);
    }
    return rows;
}

Verification verify(const TetrioStream& stream, const Game& game)
{
    const QJsonObject& totals = stream.totals;
    if (!totals.contains(u"piecesplaced") || !totals.contains(u"score"))
        return Verification::NoTotals;
    const Tally& tally = game.tally();
    const auto agrees = [](const QJsonValue& theirs, Points ours) {
        return theirs.isUndefined() || theirs.toInteger(-1) == ours;
    };
    const bool isSame = agrees(totals[u"piecesplaced"], tally.pieces) && agrees(totals[u"lines"], tally.lines)
        && agrees(totals[u"score"], tally.score) && agrees(totals[u"garbage"][u"attack"], tally.attack)
        && (stream.lastBoard.isEmpty()
            || rowsOfTetrioBoard(stream.lastBoard)
                == formatRows(settledRows(game.field().board()), game.setup().shapes));
    return isSame ? Verification::Matches : Verification::Differs;
}

} // namespace

Result<TetrioStream> TetrioStream::parse(const QJsonObject& json, const QString& name, const QDateTime& played)
{
    TetrioStream stream;
    stream.events = json[u"events"].toArray();
    QJsonObject options = json[u"options"].toObject();
    std::optional<QJsonObject> end;
    for (const auto value : std::as_const(stream.events)) {
        const QJsonObject event = value.toObject();
        const double frame = event[u"frame"].toDouble(-1);
        if (frame > kMostTetrioFrames)
            return importTooLong();
        if (frame < 0)
            return Error{TetrioStreamTexts::tr("one of its events has no time")};
        stream.lastFrame = std::max(stream.lastFrame, static_cast<int>(frame));
        if (options.isEmpty() && event[u"type"] == u"full"_s)
            options = event[u"data"][u"options"].toObject();
        if (event[u"type"] == u"end"_s) {
            end = event[u"data"].toObject();
            break;
        }
    }
    if (const Failure failure = parseTetrioOptions(options, played).assignTo(stream.options))
        return *failure;
    if (!end)
        return Error{TetrioStreamTexts::tr("one of its games has no end, so it is cut short")};

    const QJsonObject state = end->contains(u"export") ? end->value(u"export").toObject() : *end;
    const QJsonObject results = json.contains(u"results") ? json[u"results"].toObject() : state;
    stream.name =
        firstCharacters(name.isEmpty() ? options.value(u"username").toString() : name, kMaxRecordedNameCharacters);
    stream.outcome = results[u"gameoverreason"].toString(end->value(u"reason").toString());
    stream.totals = results[u"stats"].toObject();
    stream.lastBoard = state[u"game"][u"board"].toArray();
    return stream;
}

WellRecording TetrioStream::play(const Setup& setup) const
{
    TetrioWell well(options, setup);
    QSet<int> seenMessages;
    for (const auto value : events) {
        const QJsonObject event = value.toObject();
        const QString type = event[u"type"].toString();
        const QJsonObject data = event[u"data"].toObject();
        well.playTo(static_cast<int>(event[u"frame"].toDouble()));
        if (type == u"end")
            break;
        if (type == u"keydown" || type == u"keyup") {
            if (const std::optional<TetrioKey> key =
                    keyIn(data, type == u"keyup" ? KeyState::Released : KeyState::Pressed))
                well.apply(*key);
        } else if (const std::optional<TetrioAttack> attack = type == u"ige" ? attackIn(data) : std::nullopt) {
            if (const int id = data[u"id"].toInt(-1); id < 0 || !seenMessages.contains(id)) {
                seenMessages.insert(id);
                well.receive(*attack);
            }
        }
    }

    const bool hasToppedOut = outcome == u"topout" || outcome == u"garbagesmash";
    if (hasToppedOut)
        well.playRestOfFrame();
    const Status ending = hasToppedOut || mode(setup.mode).hasRival ? Status::Lost : Status::Stopped;
    return well.finish(hasWon() ? Status::Won : ending,
                       {.name = name.toStdString(), .playedIn = OtherProgram{"TETR.IO", verify(*this, well.game())}});
}

} // namespace stackwell
