#include "state_json.h"

#include "board_format.h"
#include "text_input.h"

#include <QJsonArray>

#include <algorithm>

namespace stackwell {
namespace {

QString stateWord(Status status)
{
    if (status == Status::Lost)
        return u"lost"_s;
    return status == Status::Won ? u"won"_s : u"playing"_s;
}

QString spinWord(Spin spin)
{
    if (spin == Spin::Mini)
        return u"mini"_s;
    return spin == Spin::Full ? u"full"_s : u"none"_s;
}

QJsonValue lockJson(const std::optional<Lock>& lock)
{
    if (!lock)
        return QJsonValue::Null;
    return QJsonObject{
        {u"rows"_s, lock->rowCount()},         {u"spin"_s, spinWord(lock->spin)},        {u"combo"_s, lock->combo},
        {u"back_to_back"_s, lock->backToBack}, {u"perfect_clear"_s, lock->perfectClear},
    };
}

} // namespace

QJsonObject shapeJson(const Shape& shape, Squares cells)
{
    std::ranges::sort(cells);
    QJsonArray list;
    for (const Point cell : cells)
        list.append(QJsonArray{cell.x, cell.y});
    return {{u"shape"_s, toQString(shape.name)}, {u"cells"_s, list}};
}

QJsonObject pieceJson(const Rulebook& rulebook, const Piece& piece)
{
    return shapeJson(rulebook.setup().shapes[piece.shape], rulebook.squaresOf(piece));
}

QJsonObject stateJson(const Game& game)
{
    const Playfield& field = game.field();
    const Tally& tally = game.tally();
    const ShapeSet& shapes = game.setup().shapes;

    QJsonArray next;
    for (const ShapeId shape : field.next())
        next.append(toQString(shapes[shape].name));

    QJsonObject state{
        {u"state"_s, stateWord(game.status())},
        {u"time_ms"_s, qint64{wholeMilliseconds(game.time())}},
        {u"score"_s, qint64{tally.score}},
        {u"lines"_s, tally.lines},
        {u"level"_s, tally.level},
        {u"pieces"_s, tally.pieces},
        {u"attack"_s, tally.attack},
        {u"finesse_faults"_s, tally.finesseFaults},
        {u"board"_s, QJsonArray::fromStringList(formatRows(settledRows(field.board()), shapes))},
        {u"piece"_s, field.piece() ? pieceJson(game.rulebook(), *field.piece()) : QJsonValue()},
        {u"hold"_s, field.held() ? QJsonValue(toQString(shapes[*field.held()].name)) : QJsonValue::Null},
        {u"next"_s, next},
        {u"last_lock"_s, lockJson(field.lastLock())},
    };
    if (tally.grade)
        state.insert(u"grade", gradeName(*tally.grade));
    if (game.status() == Status::Stopped)
        state.insert(u"ended_early", true);
    return state;
}

QString gradeName(Grade grade)
{
    if (grade == Grade::GrandMaster)
        return u"GM"_s;
    const int aboveJunior = static_cast<int>(grade) - static_cast<int>(Grade::FirstSenior);
    return aboveJunior < 0 ? QString::number(-aboveJunior) : u"S%1"_s.arg(aboveJunior + 1);
}

} // namespace stackwell
