#pragma once

#include "rotation.h"

#include <QWidget>

class QPaintEvent;
class QPainter;

namespace stackwell {

/// Shows a shape's four orientations under Modern and Classic rules. The four share one bounding box, so that the
/// centre of rotation can be seen.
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
