#pragma once

#include "score_book.h"

#include <QPointF>
#include <QWidget>

class QEvent;
class QPaintEvent;
class QPainter;

namespace stackwell {

/// A table's results in the order they were played, with the line of the best so far.
class ProgressPlot : public QWidget {
    Q_OBJECT

public:
    enum class Better : std::uint8_t { Higher, Lower };

    explicit ProgressPlot(QWidget* parent = nullptr);

    /// `history` must be sorted oldest first. Entries that lack the figure are left out.
    void setHistory(QList<ScoreEntry> history, Statistic figure, Better better);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// In hundredths, so that the lines of the grid have whole values.
    qint64 valueOf(const ScoreEntry& entry) const;
    QString labelOf(qint64 value) const;
    QRectF plotArea() const;
    qreal heightOf(qint64 value) const;
    QPointF placeOf(qsizetype index) const;
    void paintAxes(QPainter& painter) const;

    QList<ScoreEntry> m_history;
    Statistic m_figure = Statistic::Score;
    Better m_better = Better::Higher;
    qint64 m_step = 1; ///< The difference in value between two grid lines.
    qint64 m_low = 0;
    qint64 m_high = 1;
};

} // namespace stackwell
