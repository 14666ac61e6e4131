#include "score_export.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stackwell {
namespace {

QString isoDate(const ScoreEntry& entry)
{
    return entry.date.toUTC().toString(Qt::ISODate);
}

QString csvText(QString text)
{
    if (!text.trimmed().isEmpty() && QStringView(u"=+-@＝＋－＠").contains(text.trimmed().front()))
        text.prepend(u'\'');
    // Some spreadsheets split at semicolons too.
    if (text.contains(u',') || text.contains(u';') || text.contains(u'"'))
        return u'"' + text.replace(u"\""_s, u"\"\""_s) + u'"';
    return text;
}

QString clockText(Duration time)
{
    const qint64 milliseconds = wholeMilliseconds(time);
    return QString::asprintf("%lld:%02lld.%03lld", milliseconds / 60'000, milliseconds / 1000 % 60,
                             milliseconds % 1000);
}

/// The name goes last, because its width on a terminal cannot be told from its length.
QString textRow(const QStringList& cells, const QString& name)
{
    static constexpr std::array kWidths{4, 12, 7, 6, 12, 22};
    QString row;
    for (qsizetype i = 0; i < cells.size(); ++i)
        row += cells[i].rightJustified(kWidths[i]) + u' ';
    return row + u' ' + name + u'\n';
}

} // namespace

QByteArray scoresAsJson(const ScoreBook& book)
{
    QJsonArray rows;
    for (const TableId& table : book.tables().keys()) {
        int rank = 0;
        for (const ScoreEntry& entry : book.ranking(table)) {
            rows.append(QJsonObject{
                {u"table"_s, table.text()},
                {u"rank"_s, ++rank},
                {u"name"_s, entry.name},
                {u"score"_s, qint64{entry.score}},
                {u"lines"_s, entry.lines},
                {u"level"_s, entry.level},
                {u"time_ms"_s, qint64{wholeMilliseconds(entry.time)}},
                {u"date"_s, isoDate(entry)},
            });
        }
    }
    return QJsonDocument(rows).toJson(QJsonDocument::Compact) + '\n';
}

QByteArray scoresAsCsv(const ScoreBook& book, const QList<TableId>& tables)
{
    QString csv = u"table,rank,name,score,lines,level,time_ms,date\r\n"_s;
    for (const TableId& table : tables) {
        int rank = 0;
        for (const ScoreEntry& entry : book.ranking(table)) {
            const QStringList cells{table.text(),
                                    QString::number(++rank),
                                    csvText(entry.name),
                                    QString::number(entry.score),
                                    QString::number(entry.lines),
                                    QString::number(entry.level),
                                    QString::number(wholeMilliseconds(entry.time)),
                                    isoDate(entry)};
            csv += cells.join(u',') + u"\r\n"_s;
        }
    }
    return csv.toUtf8();
}

QByteArray scoresAsText(const ScoreBook& book)
{
    QStringList blocks;
    for (const TableId& table : book.tables().keys()) {
        QString block = table.text() + u'\n'
            + textRow({u"rank"_s, u"score"_s, u"lines"_s, u"level"_s, u"time"_s, u"date"_s}, u"name"_s);
        int rank = 0;
        for (const ScoreEntry& entry : book.ranking(table)) {
            block += textRow({QString::number(++rank), QString::number(entry.score), QString::number(entry.lines),
                              QString::number(entry.level), clockText(entry.time), isoDate(entry)},
                             entry.name);
        }
        blocks.append(block);
    }
    return blocks.join(u'\n').toUtf8();
}

} // namespace stackwell
