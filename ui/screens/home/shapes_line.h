#pragma once

#include "shape_library.h"

#include <QWidget>

#include <optional>

namespace stackwell {

/// The pieces of a set of shapes, and a line about it.
class ShapesLine : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Without a set it stays blank, and keeps its room.
    void setShapes(const std::optional<NamedShapeSet>& named);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<NamedShapeSet> m_named;
};

} // namespace stackwell
