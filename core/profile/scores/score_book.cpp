#include "score_book.h"

#include "bundled_shapes.h"
#include "text_input.h"

#include <algorithm>
#include <set>

namespace stackwell {
namespace {

constexpr qsizetype kRememberedGameIds = 50;

} // namespace

std::optional<double> ScoreEntry::valueOf(Statistic statistic) const
{
    if (!details && statistic > Statistic::Level)
        return std::nullopt;
    const ScoreDetails known = details.value_or(ScoreDetails());
    const Tally tally{.score = score,
                      .lines = lines,
                      .level = level,
                      .pieces = known.pieces,
                      .grade = std::min(static_cast<Grade>(known.grade), Grade::GrandMaster),
                      .clears = {0, 0, 0, known.quads},
                      .spins = known.spins,
                      .finesseFaults = known.finesseFaults,
                      .presses = known.presses,
                      .holds = known.holds,
                      .longestDrought = known.longestDrought,
                      .stalls = known.stalls};
    return stackwell::valueOf(statistic, tally, time);
}

FinishedGame finishedGame(const Game& game, GameId id, const QString& playerName, const QDateTime& date)
{
    const Tally& tally = game.tally();
    const Duration time = std::chrono::floor<std::chrono::milliseconds>(std::max(game.time(), Time::zero()));
    FinishedGame result{{id, playerName, tally.score, tally.lines, tally.level, time, date}, tally.pieces, {}, {}};

    result.entry.details =
        ScoreDetails{tally.pieces,        tally.presses,        tally.holds,
                     tally.finesseFaults, tally.stalls,         tally.clears[kQuadRows - 1],
                     tally.spins,         tally.longestDrought, static_cast<int>(tally.grade.value_or(Grade::Lowest))};
    const bool hasResult = game.rulebook().mode().ranking == Ranking::HighestScore || game.status() == Status::Won;
    if (hasResult && game.setup().isRanked())
        result.table = TableId(game.setup());
    if (!bundledKeyOf(game.setup().shapes))
        result.shapesName = toQString(game.setup().shapes.name);
    return result;
}

QList<ScoreEntry> ScoreBook::ranking(const TableId& table) const
{
    QList<ScoreEntry> entries = m_tables.value(table).history;
    const bool byTime = mode(table.mode()).ranking == Ranking::ShortestTime;
    std::stable_sort(entries.begin(), entries.end(), [byTime](const ScoreEntry& a, const ScoreEntry& b) {
        return byTime ? a.time < b.time : a.score > b.score;
    });
    return entries.mid(0, kRankedEntriesPerTable);
}

std::optional<ScoreEntry> ScoreBook::best(const TableId& table) const
{
    const QList<ScoreEntry> entries = ranking(table);
    return entries.isEmpty() ? std::nullopt : std::optional(entries.first());
}

std::optional<int> ScoreBook::rankOf(const TableId& table, GameId id) const
{
    const QList<ScoreEntry> entries = ranking(table);
    const auto entry = std::find_if(entries.begin(), entries.end(), [id](const ScoreEntry& it) { return it.id == id; });
    return entry == entries.end() ? std::nullopt : std::optional(static_cast<int>(entry - entries.begin()) + 1);
}

std::optional<std::pair<TableId, GameId>> ScoreBook::latest() const
{
    std::optional<std::pair<TableId, GameId>> found;
    QDateTime newest;
    for (auto table = m_tables.cbegin(); table != m_tables.cend(); ++table) {
        if (const ScoreEntry& last = table->history.last(); !found || last.date > newest) {
            found.emplace(table.key(), last.id);
            newest = last.date;
        }
    }
    return found;
}

bool ScoreBook::hasCounted(GameId id) const
{
    return m_lastCounted.contains(id) || std::any_of(m_tables.begin(), m_tables.end(), [id](const ScoreTable& table) {
               return std::any_of(table.history.begin(), table.history.end(),
                                  [id](const ScoreEntry& entry) { return entry.id == id; });
           });
}

void ScoreBook::add(const FinishedGame& result)
{
    if (hasCounted(result.entry.id))
        return;
    m_lastCounted.prepend(result.entry.id);
    m_lastCounted = m_lastCounted.mid(0, kRememberedGameIds);
    ++m_totals.games;
    m_totals.pieces += result.pieces;
    m_totals.lines += result.entry.lines;
    m_totals.milliseconds += wholeMilliseconds(result.entry.time);
    if (!result.table)
        return;

    ScoreTable& table = m_tables[*result.table];
    table.shapesName = result.shapesName;
    const auto later = std::upper_bound(table.history.cbegin(), table.history.cend(), result.entry,
                                        [](const ScoreEntry& a, const ScoreEntry& b) { return a.date < b.date; });
    table.history.insert(later, result.entry);
    prune(*result.table);
}

void ScoreBook::rename(GameId id, const QString& name)
{
    for (ScoreTable& table : m_tables) {
        for (ScoreEntry& entry : table.history) {
            if (entry.id == id)
                entry.name = name;
        }
    }
}

void ScoreBook::remove(GameId id)
{
    for (ScoreTable& table : m_tables)
        table.history.removeIf([id](const ScoreEntry& entry) { return entry.id == id; });
    m_tables.removeIf([](const auto& table) { return table.value().history.isEmpty(); });
}

void ScoreBook::removeTable(const TableId& table)
{
    m_tables.remove(table);
}

void ScoreBook::prune(const TableId& table)
{
    std::set<GameId> kept;
    for (const ScoreEntry& entry : ranking(table))
        kept.insert(entry.id);
    QList<ScoreEntry>& history = m_tables[table].history;
    for (const ScoreEntry& entry : history.last(std::min(history.size(), kRecentEntriesPerTable)))
        kept.insert(entry.id);
    history.removeIf([&](const ScoreEntry& entry) { return !kept.contains(entry.id); });
}

} // namespace stackwell
