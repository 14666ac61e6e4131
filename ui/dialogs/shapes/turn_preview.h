#pragma once

#include "rotation.h"

#include <QWidget>

class QPaintEvent;
class QPainter;

namespace stackwell {

/// A shape in its four turns, as two rule sets turn it: each in the same frame, so that the centre shows.
class TurnPreview : public QWidget {
    Q_OBJECT

public:
    explicit TurnPreview(QWidget* parent = nullptr);

    void setShape(const Shape& shape);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintTurns(QPainter& painter, const QRectF& area, const PieceForm& form);

    Shape m_shape;
};

} // namespace stackwell
