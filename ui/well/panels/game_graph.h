#pragma once

#include "timeline.h"

#include <QWidget>

#include <vector>

namespace stackwell {

/// A game at a glance: how high the stack stood, how fast the pieces came, and where rows were cleared.
class GameGraph : public QWidget {
    Q_OBJECT

public:
    explicit GameGraph(QWidget* parent = nullptr);

    void setGame(const Timeline& timeline);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// A stretch of a few pieces.
    struct Sample {
        qreal end;    ///< As a share of the game's length.
        qreal height; ///< As a share of the well's.
        qreal piecesPerSecond;
        int mostRows = 0;
        bool hasDifficultClear = false;
    };

    void paintLegend(QPainter& painter, qreal fastest) const;

    qreal m_firstHeight = 0;
    std::vector<Sample> m_samples;
};

} // namespace stackwell
