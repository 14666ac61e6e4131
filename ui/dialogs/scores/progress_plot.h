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
    explicit ProgressPlot(QWidget* parent = nullptr);

    /// `history` must be sorted oldest first.
    void setHistory(QList<ScoreEntry> history, Ranking ranking);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    qint64 valueOf(const ScoreEntry& entry) const;
    QString labelOf(qint64 value) const;
    QRectF plotArea() const;
    qreal heightOf(qint64 value) const;
    QPointF placeOf(qsizetype index) const;
    void paintAxes(QPainter& painter) const;

    QList<ScoreEntry> m_history;
    Ranking m_ranking = Ranking::HighestScore;
    qint64 m_step = 1; ///< The difference in value between two grid lines.
    qint64 m_low = 0;
    qint64 m_high = 1;
};

} // namespace stackwell
