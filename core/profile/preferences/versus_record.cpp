#include "versus_record.h"

#include "preferences.h"

#include <QMap>

namespace stackwell {

namespace {

constexpr QLatin1StringView kVersusRecordSection("versus_record");

QString recordKey(int level, bool isWon)
{
    return (isWon ? u"won_%1"_s : u"lost_%1"_s).arg(level);
}

} // namespace

VersusRecord versusRecordAt(int level, const Preferences& preferences)
{
    const QMap<QString, QString> counts = preferences.section(kVersusRecordSection);
    return {counts.value(recordKey(level, true)).toUShort(), counts.value(recordKey(level, false)).toUShort()};
}

void countMatch(int level, bool isWon, Preferences& preferences)
{
    QMap<QString, QString> counts = preferences.section(kVersusRecordSection);
    QString& count = counts[recordKey(level, isWon)];
    count = QString::number(count.toUShort() + 1);
    preferences.setSection(kVersusRecordSection, counts);
}

} // namespace stackwell
