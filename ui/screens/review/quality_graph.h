#pragma once

#include "review.h"

#include <QPointF>
#include <QWidget>

#include <vector>

class QMouseEvent;
class QPaintEvent;

namespace stackwell {

/// The stack's quality from piece to piece, with the mistakes marked. A click picks a move.
class QualityGraph : public QWidget {
    Q_OBJECT

public:
    explicit QualityGraph(QWidget* parent = nullptr);

    void setReview(const Review& review);
    void setCurrent(std::size_t move);

signals:
    void movePicked(std::size_t move);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    QPointF placeOf(std::size_t move) const;

    std::vector<float> m_qualities;
    std::vector<std::size_t> m_mistakes;
    std::size_t m_current = 0;
};

} // namespace stackwell
