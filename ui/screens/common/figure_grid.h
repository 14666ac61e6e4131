#pragma once

#include "figures.h"

#include <QList>
#include <QWidget>

class QGridLayout;

namespace stackwell {

/// Figures in columns, each with its help as a tool tip.
class FigureGrid : public QWidget {
    Q_OBJECT

public:
    explicit FigureGrid(QWidget* parent = nullptr);

    /// Each label stands beside its value.
    void showAsList(const QList<Figure>& figures, int columns);
    /// Each label stands above its value and its note.
    void showAsRow(const QList<Figure>& figures);
    /// One figure to a row, with a value for each of `sides`.
    void showAsTable(const QStringList& sides, const QList<QList<Figure>>& figures);
    /// One player to a row. The figures of the first row give the headings.
    void showAsRanking(const QList<QList<Figure>>& players);

private:
    void clear();
    void addLabel(const Figure& figure, int row, int column, Qt::Alignment alignment);
    void addValue(const Figure& figure, int row, int column, Qt::Alignment alignment);

    QGridLayout* m_grid = nullptr;
};

} // namespace stackwell
