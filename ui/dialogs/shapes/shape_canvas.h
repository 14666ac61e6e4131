#pragma once

#include "cell_grid.h"
#include "shape_draft.h"

#include <QWidget>

#include <optional>

class QKeyEvent;
class QMouseEvent;
class QPaintEvent;

namespace stackwell {

/// The grid that a shape is drawn on, by mouse or keyboard.
class ShapeCanvas : public QWidget {
    Q_OBJECT

public:
    explicit ShapeCanvas(QWidget* parent = nullptr);

    void setShape(const DraftShape& shape);
    /// Returns the centre of the cell, in the widget's coordinates.
    QPoint centerOf(Point cell) const;

signals:
    /// Emitted after each edit. A whole stroke of the mouse is one edit, so that one undo takes it back.
    void shapeDrawn(const stackwell::DraftShape& shape);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    CellGrid grid() const;
    std::optional<Point> cellUnder(const QMouseEvent& event) const;
    bool isFilled(Point cell) const;
    void putPivot(Point cell);

    DraftShape m_shape;

    Point m_cursor{2, 3};
    std::optional<bool> m_strokeFills;
};

} // namespace stackwell
