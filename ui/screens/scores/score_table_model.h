#pragma once

#include "score_book.h"

#include <QAbstractTableModel>
#include <QList>

#include <optional>

namespace stackwell {

/// One high-score table, best first: rank, name, the figures that suit its mode, and date.
class ScoreTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Rank, Name, FirstFigure };
    static constexpr int kSortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setEntries(QList<ScoreEntry> entries, QList<Statistic> figures, std::optional<GameId> latest);
    const ScoreEntry& entryAt(int row) const { return m_entries[row]; }
    /// Returns the row of the latest game, or -1 if it is not in this table.
    int latestRow() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int itemRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int itemRole) const override;

private:
    std::optional<Statistic> figureIn(int column) const;
    QString textAt(const QModelIndex& index) const;
    QVariant valueAt(const QModelIndex& index) const;

    QList<ScoreEntry> m_entries;
    QList<Statistic> m_figures;
    std::optional<GameId> m_latest;
};

} // namespace stackwell
