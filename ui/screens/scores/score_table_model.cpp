#include "score_table_model.h"

#include "colors.h"
#include "figure_table.h"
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

void ScoreTableModel::setEntries(QList<ScoreEntry> entries, QList<Statistic> figures, std::optional<GameId> latest)
{
    beginResetModel();
    m_entries = std::move(entries);
    m_figures = std::move(figures);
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
    return parent.isValid() ? 0 : FirstFigure + static_cast<int>(m_figures.size()) + 1;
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
        font.setBold(isLatest || index.column() == FirstFigure);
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
    const std::optional<Statistic> figure = figureIn(section);
    if (itemRole == Qt::InitialSortOrderRole)
        return section < FirstFigure
                || (figure && (figure == Statistic::PlayTime || FigureTable::isBetterWhenLower(*figure)))
            ? Qt::AscendingOrder
            : Qt::DescendingOrder;
    if (itemRole == Qt::ToolTipRole && figure)
        return FigureTable::helpOf(*figure);
    if (itemRole != Qt::DisplayRole)
        return {};
    return figure ? FigureTable::labelOf(*figure) : QStringList{tr("Rank"), tr("Name")}.value(section, tr("Date"));
}

std::optional<Statistic> ScoreTableModel::figureIn(int column) const
{
    const int index = column - FirstFigure;
    return index >= 0 && index < m_figures.size() ? std::optional(m_figures[index]) : std::nullopt;
}

QString ScoreTableModel::textAt(const QModelIndex& index) const
{
    const ScoreEntry& entry = entryAt(index.row());
    if (const std::optional<Statistic> figure = figureIn(index.column())) {
        if (figure == Statistic::PlayTime && index.column() == FirstFigure)
            return formatTime(entry.time, TimePrecision::Milliseconds);
        const std::optional<double> value = entry.valueOf(*figure);
        return value ? FigureTable::format(*figure, *value) : u"–"_s;
    }
    if (index.column() == Rank)
        return formatCount(index.row() + 1);
    return index.column() == Name ? entry.name : formatDate(entry.date);
}

QVariant ScoreTableModel::valueAt(const QModelIndex& index) const
{
    const ScoreEntry& entry = entryAt(index.row());
    if (const std::optional<Statistic> figure = figureIn(index.column()))
        return entry.valueOf(*figure).value_or(-1);
    return QVariantList{index.row(), entry.name}.value(index.column(), entry.date);
}

} // namespace stackwell
