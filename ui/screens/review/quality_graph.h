#pragma once

#include "review.h"

#include <QPointF>
#include <QWidget>

#include <vector>

class QMouseEvent;
class QPaintEvent;

namespace stackwell {

/// The stack's quality from piece to piece, with the faults and the missed chances marked. A click picks a move.
class QualityGraph : public QWidget {
    Q_OBJECT

public:
    explicit QualityGraph(const Review& review, QWidget* parent = nullptr);

    void setCurrent(std::optional<std::size_t> move);

signals:
    void movePicked(std::size_t move);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QPointF placeOf(std::size_t move) const;

    const Review& m_review;
    std::optional<std::size_t> m_current;
};

} // namespace stackwell
