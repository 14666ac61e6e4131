#include "move_list_model.h"

#include "game_table.h"
#include "names.h"
#include "numbers.h"
#include "review_texts.h"
#include "text_input.h"
#include "verdict_marks.h"

#include <QFont>

#include <algorithm>

namespace stackwell {

MoveListModel::MoveListModel(const ReviewActivity& activity, QObject* parent)
    : QAbstractTableModel(parent)
    , m_activity(activity)
{
    connect(&activity, &ReviewActivity::movesListed, this, &MoveListModel::relist);
    connect(&activity, &ReviewActivity::moveJudged, this, &MoveListModel::takeJudgement);
}

void MoveListModel::setShowsAll(bool showsAll)
{
    m_showsAll = showsAll;
    relist();
}

int MoveListModel::rowOf(std::size_t move) const
{
    const auto found = std::ranges::lower_bound(m_moves, move);
    return found != m_moves.end() && *found == move ? static_cast<int>(found - m_moves.begin()) : -1;
}

QString MoveListModel::commentOn(std::size_t move) const
{
    const ReviewedMove& reviewed = m_activity.review().moves.at(move);
    if (reviewed.judgement && reviewed.judgement->finding)
        return ReviewTexts::of(*reviewed.judgement->finding, m_activity.recording().setup.shapes);
    const QString clear = ReviewTexts::of(reviewed.played.clear());
    if (const int attack = reviewed.played.lock.attack; move == m_bestMoment)
        return attack > 0 ? tr("Best moment: %1, for an attack of %L2").arg(clear).arg(attack)
                          : tr("Best moment: %1").arg(clear);
    if (reviewed.opener != nullptr)
        return Names::joined({toQString(reviewed.opener->name), clear});
    return Names::joined({reviewed.judgement ? ReviewTexts::of(reviewed.judgement->verdict) : u"…"_s, clear});
}

int MoveListModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_moves.size());
}

int MoveListModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant MoveListModel::data(const QModelIndex& index, int itemRole) const
{
    if (!index.isValid() || moveAt(index.row()) >= m_activity.review().moves.size())
        return {};
    const std::size_t move = moveAt(index.row());
    const ReviewedMove& reviewed = m_activity.review().moves[move];
    const std::optional<Judgement>& judgement = reviewed.judgement;
    if (itemRole == Qt::TextAlignmentRole && index.column() != Comment)
        return index.column() == Mark ? Qt::AlignHCenter : Qt::AlignTrailing;
    if (itemRole == Qt::FontRole && index.column() == Mark)
        return QFont(QString(), -1, QFont::Bold);
    if (itemRole == GameTable::kTextColorRole && index.column() == Mark && judgement)
        return colorOf(*judgement);
    if (itemRole == Qt::AccessibleTextRole && index.column() == Mark && judgement)
        return ReviewTexts::of(judgement->verdict);
    if (itemRole != Qt::DisplayRole)
        return {};
    if (index.column() == Number)
        return formatCount(reviewed.played.number);
    if (index.column() == Comment)
        return commentOn(move);
    const QString mark = judgement ? markOf(*judgement) : QString();
    return mark.isEmpty() && move == m_bestMoment ? u"!"_s : mark;
}

bool MoveListModel::isListed(std::size_t move) const
{
    const std::vector<ReviewedMove>& moves = m_activity.review().moves;
    const bool endsOpener =
        moves[move].opener != nullptr && (move + 1 == moves.size() || moves[move + 1].opener != moves[move].opener);
    return m_showsAll || move == m_bestMoment || endsOpener
        || (moves[move].judgement && moves[move].judgement->finding);
}

void MoveListModel::relist()
{
    beginResetModel();
    m_bestMoment = m_activity.review().bestMoment();
    m_moves.clear();
    for (std::size_t move = 0; move < m_activity.review().moves.size(); ++move) {
        if (isListed(move))
            m_moves.push_back(move);
    }
    endResetModel();
}

void MoveListModel::takeJudgement(std::size_t move)
{
    const auto place = std::ranges::lower_bound(m_moves, move);
    const auto row = static_cast<int>(place - m_moves.begin());
    if (rowOf(move) >= 0) {
        emit dataChanged(index(row, Mark), index(row, Comment));
    } else if (isListed(move)) {
        beginInsertRows({}, row, row);
        m_moves.insert(place, move);
        endInsertRows();
    }
}

} // namespace stackwell
