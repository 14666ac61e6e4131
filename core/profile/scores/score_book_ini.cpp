#include "player_name.h"
#include "recording_format.h"
#include "score_book.h"
#include "text_input.h"

#include <QCoreApplication>

#include <algorithm>
#include <limits>

namespace stackwell {
namespace {

struct ScoreFile {
    Q_DECLARE_TR_FUNCTIONS(ScoreFile)
};

constexpr QLatin1StringView kTotalsSection("totals");
constexpr QLatin1StringView kLastCountedKey("last_counted");
constexpr QLatin1StringView kShapesNameKey("shapes_name");

constexpr std::array<std::pair<const char*, qint64 Totals::*>, 4> kTotalsKeys{{
    {"games", &Totals::games},
    {"pieces", &Totals::pieces},
    {"lines", &Totals::lines},
    {"time_ms", &Totals::milliseconds},
}};

/// Apart from the entries, whose names may hold commas and so leave no room for more fields.
constexpr QLatin1StringView kDetailsSection("details");
constexpr std::array kDetailsFields{&ScoreDetails::pieces,        &ScoreDetails::presses,        &ScoreDetails::holds,
                                    &ScoreDetails::finesseFaults, &ScoreDetails::stalls,         &ScoreDetails::quads,
                                    &ScoreDetails::spins,         &ScoreDetails::longestDrought, &ScoreDetails::grade};
constexpr qint64 kMaxDetailCount = 100'000'000;

/// The fields of an entry after the name: score, lines, level, time in milliseconds, and date.
constexpr qsizetype kFieldsAfterName = 5;

/// Far beyond any real figure, and small enough to add up or turn into microseconds safely.
constexpr qint64 kMaxStoredCount = 1'000'000'000'000'000;

std::optional<qint64> parseCount(const QString& text, qint64 max, int line, QList<Error>& problems)
{
    bool isNumber = false;
    const qint64 value = text.toLongLong(&isNumber);
    if (isNumber && value >= 0 && value <= max)
        return value;
    problems.append({ScoreFile::tr("%1 is not a valid number here").arg(quoted(text)), line});
    return std::nullopt;
}

/// An invalid number becomes 0, unless it is the one that the table ranks by; then the entry is dropped.
std::optional<ScoreEntry> parseEntry(const QString& key, const IniValue& value, Ranking ranking, QList<Error>& problems)
{
    const std::optional<GameId> id = parseGameId(key);
    const qsizetype nameFields = value.items.size() - kFieldsAfterName;
    if (!id || nameFields < 1) {
        problems.append({ScoreFile::tr("an entry is written as id=name, score, lines, level, time, date"), value.line});
        return std::nullopt;
    }
    const QStringList fields = value.items.sliced(nameFields);
    const auto number = [&](qsizetype index, qint64 max) {
        return parseCount(fields[index], max, value.line, problems);
    };
    const std::optional<qint64> score = number(0, kMaxStoredCount);
    const std::optional<qint64> lines = number(1, std::numeric_limits<int>::max());
    const std::optional<qint64> level = number(2, std::numeric_limits<int>::max());
    const std::optional<qint64> time = number(3, kMaxStoredCount);
    QDateTime date = QDateTime::fromString(fields[4].toUpper(), Qt::ISODateWithMs).toUTC();
    if (!date.isValid()) {
        problems.append(
            {ScoreFile::tr("%1 is not a date such as 2026-01-31T18:30:00Z").arg(quoted(fields[4])), value.line});
        date = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    }
    if (!(ranking == Ranking::ShortestTime ? time : score))
        return std::nullopt;
    return ScoreEntry{*id,
                      limitedPlayerName(value.items.first(nameFields).join(u", ")),
                      score.value_or(0),
                      static_cast<int>(lines.value_or(0)),
                      static_cast<int>(level.value_or(0)),
                      std::chrono::milliseconds(time.value_or(0)),
                      date};
}

ScoreDetails parseDetails(const IniValue& value, QList<Error>& problems)
{
    ScoreDetails details;
    for (qsizetype i = 0; i < std::min<qsizetype>(value.items.size(), kDetailsFields.size()); ++i)
        details.*kDetailsFields.at(i) =
            static_cast<int>(parseCount(value.items[i], kMaxDetailCount, value.line, problems).value_or(0));
    return details;
}

IniSection formatDetails(const QMap<TableId, ScoreTable>& tables)
{
    IniSection section;
    for (const ScoreTable& table : tables) {
        for (const ScoreEntry& entry : table.history) {
            if (!entry.details)
                continue;
            QStringList& items = section[formatGameId(entry.id)].items;
            for (int ScoreDetails::*count : kDetailsFields)
                items.append(QString::number(*entry.details.*count));
        }
    }
    return section;
}

ScoreTable parseTable(IniSection section, Ranking ranking, QList<Error>& problems)
{
    ScoreTable table{section.take(kShapesNameKey).text(), {}};
    for (auto value = section.cbegin(); value != section.cend(); ++value) {
        if (const std::optional<ScoreEntry> entry = parseEntry(value.key(), value.value(), ranking, problems))
            table.history.append(*entry);
    }
    std::stable_sort(table.history.begin(), table.history.end(),
                     [](const ScoreEntry& a, const ScoreEntry& b) { return a.date < b.date; });
    return table;
}

IniSection formatTable(const ScoreTable& table)
{
    IniSection section;
    if (!table.shapesName.isEmpty())
        section[kShapesNameKey] = {{table.shapesName}};
    for (const ScoreEntry& entry : table.history) {
        section[formatGameId(entry.id)] = {
            {entry.name, QString::number(entry.score), QString::number(entry.lines), QString::number(entry.level),
             QString::number(wholeMilliseconds(entry.time)), entry.date.toUTC().toString(Qt::ISODateWithMs)}};
    }
    return section;
}

} // namespace

ScoreBook ScoreBook::fromIni(IniContents& contents)
{
    ScoreBook book;
    for (auto section = contents.sections.cbegin(); section != contents.sections.cend(); ++section) {
        if (const std::optional<TableId> id = TableId::parse(section.key())) {
            const ScoreTable table = parseTable(section.value(), mode(id->mode()).ranking, contents.problems);
            if (!table.history.isEmpty())
                book.m_tables.insert(*id, table);
        }
    }
    const IniSection details = contents.sections.value(kDetailsSection);
    for (ScoreTable& table : book.m_tables) {
        for (ScoreEntry& entry : table.history) {
            if (const auto value = details.constFind(formatGameId(entry.id)); value != details.cend())
                entry.details = parseDetails(*value, contents.problems);
        }
    }

    const IniSection totals = contents.sections.value(kTotalsSection);
    for (const auto& [key, member] : kTotalsKeys) {
        const IniValue value = totals.value(QLatin1StringView(key), {{u"0"_s}});
        book.m_totals.*member = parseCount(value.text(), kMaxStoredCount, value.line, contents.problems).value_or(0);
    }
    for (const QString& text : totals.value(kLastCountedKey).items) {
        if (const std::optional<GameId> id = parseGameId(text))
            book.m_lastCounted.append(*id);
    }
    return book;
}

void ScoreBook::writeTo(IniContents& contents) const
{
    contents.sections.removeIf([](const auto& section) { return TableId::parse(section.key()).has_value(); });
    for (auto table = m_tables.cbegin(); table != m_tables.cend(); ++table)
        contents.sections[table.key().text()] = formatTable(table.value());

    contents.sections[kDetailsSection] = formatDetails(m_tables);

    IniSection& totals = contents.sections[kTotalsSection];
    for (const auto& [key, member] : kTotalsKeys)
        totals[QLatin1StringView(key)] = {{QString::number(m_totals.*member)}};
    IniValue& lastCounted = totals[kLastCountedKey] = {};
    for (const GameId id : m_lastCounted)
        lastCounted.items.append(formatGameId(id));
}

} // namespace stackwell
