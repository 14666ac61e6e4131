#pragma once

#include "ini_format.h"
#include "recording.h"
#include "table_id.h"

#include <QDateTime>
#include <QMap>

namespace stackwell {

constexpr int kScoresVersion = 1;
constexpr qsizetype kRankedEntriesPerTable = 100;

/// Kept beside the best, whatever they scored, so that progress can be plotted honestly.
constexpr qsizetype kRecentEntriesPerTable = 100;

struct ScoreEntry {
    GameId id{};
    QString name;
    Points score = 0;
    int lines = 0;
    int level = 0;
    Duration time{}; ///< In whole milliseconds.
    QDateTime date;

    bool operator==(const ScoreEntry&) const = default;
};

struct ScoreTable {
    QString shapesName;        ///< For a player's own set, which the id knows only by fingerprint.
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
    std::optional<TableId> table; ///< None for a game that does not rank.
    QString shapesName;
};

FinishedGame finishedGame(const Game& game, GameId id, const QString& playerName, const QDateTime& date);

/// The high-score tables and totals, as a value.
class ScoreBook {
public:
    /// Adds what is wrong to the contents' problems.
    static ScoreBook fromIni(IniContents& contents);

    /// Leaves alone the sections that it does not know.
    void writeTo(IniContents& contents) const;

    const QMap<TableId, ScoreTable>& tables() const { return m_tables; }
    const Totals& totals() const { return m_totals; }

    /// Best first; of two equal results, the earlier.
    QList<ScoreEntry> ranking(const TableId& table) const;
    std::optional<ScoreEntry> best(const TableId& table) const;

    /// From 1.
    std::optional<int> rankOf(const TableId& table, GameId id) const;

    /// The latest game with an entry.
    std::optional<std::pair<TableId, GameId>> latest() const;
    bool hasCounted(GameId id) const;

    /// Does nothing for a game that has been counted.
    void add(const FinishedGame& result);
    void rename(GameId id, const QString& name);
    void remove(GameId id);
    void removeTable(const TableId& table);

private:
    void prune(const TableId& table);

    QMap<TableId, ScoreTable> m_tables;
    Totals m_totals;
    QList<GameId> m_lastCounted; ///< Remembers the games that left no entry.
};

} // namespace stackwell
