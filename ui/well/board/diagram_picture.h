#pragma once

#include "board.h"
#include "diagram.h"

class QPainter;
class QRect;
class QWidget;

namespace stackwell {

/// Paints the lowest rows of a well as large as they fit in the area: `stack`, and then the parts in their colours.
void paintDiagram(QPainter& painter, const QRect& area, const QWidget& widget, const std::vector<Row>& stack,
                  const std::vector<Diagram::Part>& parts, int leastRows = 4);

} // namespace stackwell
