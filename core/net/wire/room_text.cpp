#include "room_text.h"

#include "player_name.h"
#include "result.h"

namespace stackwell {

namespace {

constexpr qsizetype kCodePointsForNumber = 4;

bool turnsDirection(QChar character)
{
    const QChar::Direction direction = character.direction();
    return (direction >= QChar::DirLRE && direction <= QChar::DirLRO)
        || (direction >= QChar::DirRLE && direction <= QChar::DirPDF) || direction >= QChar::DirLRI;
}

} // namespace

QString plainLine(const QString& text, qsizetype maxCodePoints)
{
    QString line = text.simplified();
    line.removeIf([](QChar it) { return it.category() == QChar::Other_Control || turnsDirection(it); });
    const std::u32string codePoints = line.toStdU32String();
    return QString::fromStdU32String(codePoints.substr(0, maxCodePoints)).trimmed();
}

QString nameInRoom(const QString& wanted, const QStringList& taken)
{
    QString base = limitedPlayerName(plainLine(wanted, kMaxNameCodePoints - kCodePointsForNumber)).trimmed();
    if (base.isEmpty())
        base = u"?"_s;
    QString name = base;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = base + u' ' + QString::number(number);
    return name;
}

} // namespace stackwell
