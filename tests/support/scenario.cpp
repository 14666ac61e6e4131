#include "scenario.h"

#include "board_format.h"
#include "bundled_shapes.h"
#include "key_script.h"
#include "state_json.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonValue>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QTest>

#include <algorithm>
#include <optional>

namespace stackwell {

namespace {

QString flattened(const QJsonValue& value, const QString& separator)
{
    if (value.isNull())
        return "none";
    if (!value.isArray())
        return value.toVariant().toString();
    QStringList items;
    for (const auto item : value.toArray())
        items.append(item.isArray() ? item.toVariant().toStringList().join(',') : item.toVariant().toString());
    return items.join(separator);
}

QString factOf(const Game& game, const QString& name)
{
    const QJsonObject state = stateJson(game);
    const std::optional<Piece>& piece = game.field().piece();
    if (name == "x" || name == "y")
        return piece ? QString::number(name == "x" ? piece->origin.x : piece->origin.y) : "none";
    if (name == "turn")
        return piece ? QString("0R2L").at(static_cast<int>(piece->orientation)) : QString("none");
    for (const QJsonObject& object : {state, state["piece"].toObject(), state["last_lock"].toObject()}) {
        if (object.contains(name))
            return flattened(object[name], name == "next" ? "" : "/");
    }
    // These are null, and so have no fields, while there is no piece or before the first lock.
    const QStringList ofPiece{"shape", "cells"};
    const QStringList ofLock{"rows", "spin", "combo", "back_to_back", "perfect_clear"};
    if (!ofPiece.contains(name) && !ofLock.contains(name) && name != "grade" && name != "ended_early")
        qFatal("A game has no fact called %s", qPrintable(name));
    return "none";
}

} // namespace

SetupFields fieldsFrom(const QString& words)
{
    SetupFields fields;
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts))
        fields[word.section('=', 0, 0)] = word.section('=', 1);
    return fields;
}

Setup setupFrom(const QString& words)
{
    const SetupFields fields = fieldsFrom(words);
    const Result<Setup> parsed = parseSetup(fields, bundledShapeSet(fields.value("shapes", "tetrominoes")));
    if (!parsed)
        qFatal("%s", qPrintable(parsed.error().message()));
    QString rows;
    for (const QString& row : fields.value("board").split('/'))
        rows += (row.section('*', 0, 0) + '\n').repeated(std::max(1, row.section('*', 1).toInt()));
    Setup setup = *parsed;
    if (const Failure failure = parseBoard(rows, setup).assignTo(setup.board))
        qFatal("%s", qPrintable(failure->message()));
    return setup;
}

Game newGame(const QString& words)
{
    Game game(setupFrom(words), *parseHandling(fieldsFrom(words), {}));
    game.skipTo(0s);
    return game;
}

void press(Game& game, const QString& keys)
{
    for (const QString& word : keys.split(' ', Qt::SkipEmptyParts)) {
        const int frames = word.endsWith('f') ? word.chopped(1).toInt() : 0;
        for (int frame = 0; frame < frames; ++frame)
            game.skipTo(game.nextDeadline().value_or(game.time()));
        if (frames == 0)
            runKeyScript(*parseKeyScript(word), game);
    }
}

QString factsOf(const Game& game, const QString& questions)
{
    QStringList facts;
    for (const QString& word : questions.split(' ')) {
        const QString name = word.section('=', 0, 0);
        facts.append(name + '=' + factOf(game, name));
    }
    return facts.join(' ');
}

Squares pointsFrom(const QString& text)
{
    Squares points;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"((-?\d+),(-?\d+))").globalMatch(text))
        points.push_back({match.captured(1).toInt(), match.captured(2).toInt()});
    return points;
}

QString textOf(Squares points)
{
    std::ranges::sort(points);
    QStringList words;
    for (const Point point : points)
        words.append(QString("(%1,%2)").arg(point.x).arg(point.y));
    return words.join(' ');
}

void beginScenarios()
{
    QTest::addColumn<QString>("setup");
    QTest::addColumn<QString>("keys");
    QTest::addColumn<QString>("facts");
}

void scenario(const QString& name, const QString& setup, const QString& keys, const QString& facts)
{
    QTest::newRow(qPrintable(name)) << setup << keys << facts;
}

void checkScenario()
{
    QFETCH(const QString, setup);
    QFETCH(const QString, keys);
    QFETCH(const QString, facts);
    Game game = newGame(setup);
    press(game, keys);
    QCOMPARE(factsOf(game, facts), facts);
}

} // namespace stackwell
