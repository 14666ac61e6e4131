#pragma once

#include "review_activity.h"

#include <QAbstractTableModel>

namespace stackwell {

/// The moves of a review with their verdicts: all of them, or only those that it has something to say about.
class MoveListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Number, Mark, Comment, ColumnCount };

    explicit MoveListModel(const ReviewActivity& activity, QObject* parent = nullptr);

    bool showsAll() const { return m_showsAll; }
    void setShowsAll(bool showsAll);
    std::size_t moveAt(int row) const { return m_moves.at(row); }
    /// -1 if the move is not listed.
    int rowOf(std::size_t move) const;
    /// What the review says of that move, in a few words.
    QString commentOn(std::size_t move) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int itemRole) const override;

private:
    bool isListed(std::size_t move) const;
    void relist();
    void takeJudgement(std::size_t move);

    const ReviewActivity& m_activity;
    std::vector<std::size_t> m_moves;
    std::optional<std::size_t> m_bestMoment;
    bool m_showsAll = false;
};

} // namespace stackwell
