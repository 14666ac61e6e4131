#include "figure_grid.h"

#include "caption.h"
#include "lettering.h"

#include <QGridLayout>

namespace stackwell {

FigureGrid::FigureGrid(QWidget* parent)
    : QWidget(parent)
{
}

void FigureGrid::showAsList(const QList<Figure>& figures, int columns)
{
    clear();
    const auto count = static_cast<int>(figures.size());
    const int rows = (count + columns - 1) / columns;
    for (int i = 0; i < count; ++i) {
        // Each pair of columns is followed by an empty one.
        const int column = i / rows * 3;
        addLabel(figures[i], i % rows, column, Qt::AlignLeading);
        addValue(figures[i], i % rows, column + 1, Qt::AlignTrailing);
        m_grid->setColumnStretch(column, 1);
        if (column > 0)
            m_grid->setColumnMinimumWidth(column - 1, ems(*this, 2.2));
    }
}

void FigureGrid::showAsRow(const QList<Figure>& figures)
{
    clear();
    for (int i = 0; i < figures.size(); ++i) {
        addLabel(figures[i], 0, i, Qt::AlignHCenter);
        addValue({.label = {}, .value = figures[i].value}, 1, i, Qt::AlignHCenter);
        if (!figures[i].note.isEmpty())
            addValue({{}, figures[i].note, figures[i].color}, 2, i, Qt::AlignHCenter);
        m_grid->setColumnStretch(i, 1);
    }
}

void FigureGrid::showAsTable(const QStringList& sides, const QList<QList<Figure>>& figures)
{
    clear();
    // The labels stand between the first side and the others, as the card stands between the wells.
    const auto columnOf = [](int side) { return side == 0 ? 0 : side + 1; };
    for (int side = 0; side < sides.size(); ++side) {
        addValue({{}, sides[side], role::kAccent}, 0, columnOf(side), Qt::AlignHCenter);
        m_grid->setColumnStretch(columnOf(side), 1);
        for (int row = 0; row < figures[side].size(); ++row) {
            addValue(figures[side][row], row + 1, columnOf(side), Qt::AlignHCenter);
            if (side == 0)
                addLabel(figures[side][row], row + 1, 1, Qt::AlignHCenter);
        }
    }
}

void FigureGrid::showAsRanking(const QList<QList<Figure>>& players)
{
    constexpr int kNameColumn = 1;
    clear();
    m_grid->setHorizontalSpacing(ems(*this, 0.9));
    m_grid->setColumnStretch(kNameColumn, 1);
    m_grid->setColumnMinimumWidth(kNameColumn, ems(*this, 6));
    for (int row = 0; row < players.size(); ++row) {
        for (int column = 0; column < players[row].size(); ++column) {
            const Qt::Alignment alignment = column == kNameColumn ? Qt::AlignLeading : Qt::AlignTrailing;
            if (row == 0)
                addLabel(players[row][column], 0, column, alignment);
            addValue(players[row][column], row + 1, column, alignment);
        }
    }
}

void FigureGrid::clear()
{
    qDeleteAll(findChildren<Caption*>());
    delete m_grid;
    m_grid = new QGridLayout(this);
    m_grid->setContentsMargins(4, 2, 4, 2);
    m_grid->setHorizontalSpacing(ems(*this, 0.3));
    m_grid->setVerticalSpacing(ems(*this, 0.2));
}

void FigureGrid::addLabel(const Figure& figure, int row, int column, Qt::Alignment alignment)
{
    auto* label = new Caption(TextStyle::Body, role::kQuietText);
    label->setText(figure.label);
    label->setToolTip(figure.help);
    label->setAlignment(alignment);
    m_grid->addWidget(label, row, column);
}

void FigureGrid::addValue(const Figure& figure, int row, int column, Qt::Alignment alignment)
{
    auto* value = new Caption(TextStyle::Strong, figure.color);
    value->setText(figure.value);
    value->setToolTip(figure.help);
    value->setAlignment(alignment);
    m_grid->addWidget(value, row, column);
}

} // namespace stackwell
