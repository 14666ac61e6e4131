#pragma once

#include "replay_library.h"

#include <QAbstractTableModel>

class QObject;

namespace stackwell {

struct Profile;

/// The library's replays, latest first. A row's texts are made only when they are shown.
class ReplayListModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Star, Played, Outcome, Length, Written, ColumnCount };

    ReplayListModel(Profile& profile, QObject* parent);

    ReplayLibrary& library() const { return *m_library; }
    /// Among the imports, a match has one row: that of its last round.
    void showLibrary(ReplayLibrary& library);
    bool showsImports() const;

    const QList<ReplayEntry>& entries() const { return m_entries; }
    QString nameOf(const RecordingSummary& game) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int itemRole) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int itemRole) const override;

private:
    void follow();
    QString outcomeOf(const RecordingSummary& game) const;
    QString matchScoreOf(const RecordingSummary& lastRound) const;
    /// With the player's own first, if the name is known.
    std::vector<WellIndex> wellsInOrder(const RecordingSummary& game) const;
    static QVariant alignmentOf(int column);

    const Profile& m_profile;
    ReplayLibrary* m_library;
    QList<ReplayEntry> m_entries;
};

} // namespace stackwell
