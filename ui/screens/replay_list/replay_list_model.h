#pragma once

#include "replay_library.h"

#include <QAbstractTableModel>

class QObject;

namespace stackwell {

class GameChoices;

/// The library's replays, latest first. A row's texts are made only when they are shown.
class ReplayListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Star, Played, Outcome, Length, Written, ColumnCount };

    ReplayListModel(const ReplayLibrary& library, const GameChoices& choices, QObject* parent);

    const QList<ReplayEntry>& entries() const { return m_entries; }
    QString nameOf(const RecordingSummary& game) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int itemRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int itemRole) const override;

private:
    void follow(const QList<ReplayEntry>& entries);
    static QString outcomeOf(const RecordingSummary& game);
    static QVariant alignmentOf(int column);

    const GameChoices& m_choices;
    QList<ReplayEntry> m_entries;
};

} // namespace stackwell
