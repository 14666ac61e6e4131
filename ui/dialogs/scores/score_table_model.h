#pragma once

#include "score_book.h"

#include <QAbstractTableModel>

#include <cstdint>
#include <optional>

namespace stackwell {

/// One high-score table, best first.
class ScoreTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Rank, Name, Score, Lines, Level, PlayTime, Date, ColumnCount };
    static constexpr int kSortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setEntries(QList<ScoreEntry> entries, Ranking ranking, std::optional<GameId> latest);
    const ScoreEntry& entryAt(int row) const { return m_entries[row]; }
    /// Returns the row of the latest game, or -1 if it is not in this table.
    int latestRow() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int itemRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int itemRole) const override;

private:
    QString textAt(const QModelIndex& index) const;
    QVariant valueAt(const QModelIndex& index) const;

    QList<ScoreEntry> m_entries;
    Ranking m_ranking = Ranking::HighestScore;
    std::optional<GameId> m_latest;
};

} // namespace stackwell
