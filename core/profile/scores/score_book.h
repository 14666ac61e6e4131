#pragma once

#include "ini_format.h"
#include "recording.h"
#include "statistic.h"
#include "table_id.h"

#include <QDateTime>
#include <QMap>

namespace stackwell {

constexpr int kScoresVersion = 1;
constexpr qsizetype kRankedEntriesPerTable = 100;

/// This many of the latest games are kept besides the best ones, whatever they scored, so that the progress plot shows
/// bad games too.
constexpr qsizetype kRecentEntriesPerTable = 100;

/// The counts that the tables show. Entries from before these were kept have none.
struct ScoreDetails {
    int pieces = 0;
    int presses = 0;
    int holds = 0;
    int finesseFaults = 0;
    int stalls = 0;
    int quads = 0;
    int spins = 0;
    int longestDrought = 0;
    int grade = 0;

    bool operator==(const ScoreDetails&) const = default;
};

struct ScoreEntry {
    GameId id{};
    QString name;
    Points score = 0;
    int lines = 0;
    int level = 0;
    Duration time{}; ///< In whole milliseconds.
    QDateTime date;

    std::optional<ScoreDetails> details{};

    /// Nothing if the entry does not hold what that figure needs.
    std::optional<double> valueOf(Statistic statistic) const;

    bool operator==(const ScoreEntry&) const = default;
};

struct ScoreTable {
    QString shapesName;        ///< The name of a player's own set, because the table id holds only its fingerprint.
    QList<ScoreEntry> history; ///< Oldest first.
};

struct Totals {
    qint64 games = 0;
    qint64 pieces = 0;
    qint64 lines = 0;
    qint64 milliseconds = 0;

    bool operator==(const Totals&) const = default;
};

/// A finished game, as the score book needs it.
struct FinishedGame {
    ScoreEntry entry;
    int pieces = 0;
    std::optional<TableId> table; ///< Empty for a game that belongs in no high-score table.
    QString shapesName;
};

FinishedGame finishedGame(const Game& game, GameId id, const QString& playerName, const QDateTime& date);

/// The high-score tables and totals, as a value.
class ScoreBook {
public:
    /// Reads the book from `contents`, and adds any errors to `contents.problems`.
    static ScoreBook fromIni(IniContents& contents);

    /// Writes the book into `contents`, leaving unknown sections as they are.
    void writeTo(IniContents& contents) const;

    const QMap<TableId, ScoreTable>& tables() const { return m_tables; }
    const Totals& totals() const { return m_totals; }

    /// Returns the table's entries, best first. Of two equal results, the earlier ranks higher.
    QList<ScoreEntry> ranking(const TableId& table) const;
    std::optional<ScoreEntry> best(const TableId& table) const;

    /// Returns the game's rank in the table, counted from 1, or nothing if it is not ranked there.
    std::optional<int> rankOf(const TableId& table, GameId id) const;

    /// Returns the table and id of the most recent game that has an entry.
    std::optional<std::pair<TableId, GameId>> latest() const;
    bool hasCounted(GameId id) const;

    /// Adds the game to the totals and to its table. Does nothing if it has been counted already.
    void add(const FinishedGame& result);
    void rename(GameId id, const QString& name);
    void remove(GameId id);
    void removeTable(const TableId& table);

private:
    void prune(const TableId& table);

    QMap<TableId, ScoreTable> m_tables;
    Totals m_totals;
    QList<GameId> m_lastCounted; ///< Recent games, so that one without a table entry is not counted twice.
};

} // namespace stackwell
