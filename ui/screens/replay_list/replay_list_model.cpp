#include "replay_list_model.h"

#include "game_choices.h"
#include "names.h"
#include "numbers.h"

#include <algorithm>

namespace stackwell {

ReplayListModel::ReplayListModel(const ReplayLibrary& library, const GameChoices& choices, QObject* parent)
    : QAbstractTableModel(parent)
    , m_choices(choices)
    , m_entries(library.entries().value_or(QList<ReplayEntry>()))
{
    connect(&library, &ReplayLibrary::changed, this,
            [this, &library] { follow(library.entries().value_or(QList<ReplayEntry>())); });
}

QString ReplayListModel::nameOf(const RecordingSummary& game) const
{
    QStringList parts{Names::of(game.setup, m_choices.nameOf(game.setup))};
    if (game.match) {
        QStringList players;
        for (const WellIndex well : wellIndices(game.wells.size()))
            players.append(Names::of(game.wells[indexOf(well)].player, well, game.wells.size()));
        parts << players.join(u" – ") << tr("Round %L1").arg(game.match->number);
    }
    return Names::joined(parts);
}

int ReplayListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int ReplayListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ReplayListModel::data(const QModelIndex& index, int itemRole) const
{
    if (itemRole == Qt::TextAlignmentRole)
        return alignmentOf(index.column());
    if (itemRole != Qt::DisplayRole || !index.isValid())
        return {};
    const ReplayEntry& entry = m_entries[index.row()];
    switch (index.column()) {
    case Star:
        return entry.isStarred ? u"★"_s : u"☆"_s;
    case Played:
        return nameOf(entry.summary);
    case Outcome:
        return outcomeOf(entry.summary);
    case Length:
        return formatTime(std::max(entry.summary.time, Time::zero()));
    default:
        return formatDateAndTime(entry.summary.written);
    }
}

QVariant ReplayListModel::headerData(int section, Qt::Orientation /*orientation*/, int itemRole) const
{
    if (itemRole == Qt::TextAlignmentRole)
        return alignmentOf(section);
    const QStringList titles{u"★"_s, tr("Game"), tr("Result"), tr("Length"), tr("Date")};
    return itemRole == Qt::DisplayRole ? titles.value(section) : QVariant();
}

void ReplayListModel::follow(const QList<ReplayEntry>& entries)
{
    const auto idOf = [](const ReplayEntry& entry) { return entry.summary.id; };
    if (!entries.isEmpty() && std::ranges::equal(entries, std::as_const(m_entries), {}, idOf, idOf)) {
        m_entries = entries;
        emit dataChanged(index(0, Star), index(rowCount() - 1, Star));
        return;
    }
    beginResetModel();
    m_entries = entries;
    endResetModel();
}

QString ReplayListModel::outcomeOf(const RecordingSummary& game)
{
    const auto hasWon = [](const WellSummary& well) { return well.result.status == Status::Won; };
    if (game.match && std::ranges::none_of(game.wells, hasWon))
        return tr("Draw", "neither side won");
    if (mode(game.setup.mode).hasRival)
        return game.result().status == Status::Won ? tr("Won") : tr("Lost");
    if (mode(game.setup.mode).ranking == Ranking::HighestScore)
        return formatCount(game.result().score);
    return game.result().status == Status::Won ? formatTime(game.time, TimePrecision::Milliseconds)
                                               : tr("Not finished");
}

QVariant ReplayListModel::alignmentOf(int column)
{
    if (column == Star)
        return Qt::AlignCenter;
    return ((column == Played ? Qt::AlignLeading : Qt::AlignTrailing) | Qt::AlignVCenter).toInt();
}

} // namespace stackwell
