#include "score_table_model.h"

#include "colors.h"
#include "numbers.h"

#include <QFont>
#include <QLocale>
#include <QVariantList>

#include <algorithm>

namespace stackwell {

namespace {

QVariant alignmentOf(int column)
{
    if (column == ScoreTableModel::Rank)
        return Qt::AlignCenter;
    return ((column == ScoreTableModel::Name ? Qt::AlignLeading : Qt::AlignTrailing) | Qt::AlignVCenter).toInt();
}

} // namespace

void ScoreTableModel::setEntries(QList<ScoreEntry> entries, Ranking ranking, std::optional<GameId> latest)
{
    beginResetModel();
    m_entries = std::move(entries);
    m_ranking = ranking;
    m_latest = latest;
    endResetModel();
}

int ScoreTableModel::latestRow() const
{
    const auto latest =
        std::ranges::find_if(m_entries, [this](const ScoreEntry& entry) { return entry.id == m_latest; });
    return latest == m_entries.end() ? -1 : static_cast<int>(latest - m_entries.begin());
}

int ScoreTableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int ScoreTableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ScoreTableModel::data(const QModelIndex& index, int itemRole) const
{
    if (!index.isValid())
        return {};
    const bool isLatest = entryAt(index.row()).id == m_latest;
    switch (itemRole) {
    case Qt::DisplayRole:
        return textAt(index);
    case kSortRole:
        return valueAt(index);
    case Qt::TextAlignmentRole:
        return alignmentOf(index.column());
    case Qt::FontRole: {
        QFont font;
        font.setBold(isLatest || index.column() == (m_ranking == Ranking::ShortestTime ? PlayTime : Score));
        return font;
    }
    case Qt::BackgroundRole:
        return isLatest ? faded(gamePalette(Scheme::Dark, Contrast::Usual).color(role::kGold), 0.3) : QVariant();
    default:
        return {};
    }
}

QVariant ScoreTableModel::headerData(int section, Qt::Orientation orientation, int itemRole) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (itemRole == Qt::TextAlignmentRole)
        return alignmentOf(section);
    if (itemRole == Qt::InitialSortOrderRole)
        return section == Rank || section == Name || section == PlayTime ? Qt::AscendingOrder : Qt::DescendingOrder;
    const QStringList titles{tr("Rank"), tr("Name"), tr("Score"), tr("Lines"), tr("Level"), tr("Time"), tr("Date")};
    return itemRole == Qt::DisplayRole ? titles.value(section) : QVariant();
}

QString ScoreTableModel::textAt(const QModelIndex& index) const
{
    const ScoreEntry& entry = entryAt(index.row());
    switch (index.column()) {
    case Name:
        return entry.name;
    case PlayTime:
        return formatTime(entry.time,
                          m_ranking == Ranking::ShortestTime ? TimePrecision::Milliseconds : TimePrecision::Seconds);
    case Date:
        return QLocale().toString(entry.date.toLocalTime(), QLocale::ShortFormat);
    default:
        return formatCount(valueAt(index).toLongLong());
    }
}

QVariant ScoreTableModel::valueAt(const QModelIndex& index) const
{
    const ScoreEntry& entry = entryAt(index.row());
    return QVariantList{index.row() + 1, entry.name,  qint64{entry.score},
                        entry.lines,     entry.level, qint64{entry.time.count()},
                        entry.date}
        .at(index.column());
}

} // namespace stackwell
