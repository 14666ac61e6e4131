#include "diagram_grid.h"

#include "diagram_picture.h"
#include "exercise.h"
#include "lettering.h"

#include <QPainter>
#include <QStyle>

namespace stackwell {

void DiagramGrid::setDiagrams(std::vector<Diagram> diagrams)
{
    m_diagrams = std::move(diagrams);
    update();
}

void DiagramGrid::paintEvent(QPaintEvent* /*event*/)
{
    constexpr qreal kSmallestCellEm = 0.55;
    constexpr qreal kLargestCellEm = 1.6;
    int rows = kQuadRows;
    for (const Diagram& diagram : m_diagrams)
        rows = std::max({rows, diagram.base.height(), boundsOf(diagram.cells()).top + 1});
    // With a gap around each.
    const QSize cells(kStackWidth + 1, rows + 1);
    const auto countFitting = [&](int side) {
        return (width() / (cells.width() * side)) * (height() / (cells.height() * side));
    };
    int side = ems(*this, kLargestCellEm);
    while (side > 1 && countFitting(side) < (side > ems(*this, kSmallestCellEm) ? std::ssize(m_diagrams) : 1))
        --side;

    QPainter painter(this);
    const QSize slot = cells * side;
    const int columns = std::max(1, width() / slot.width());
    for (int i = 0; i < std::min<std::ptrdiff_t>(countFitting(side), std::ssize(m_diagrams)); ++i) {
        const QRect place(QPoint(1 + i % columns * slot.width(), i / columns * slot.height()),
                          slot - QSize(side, side) / 2);
        paintDiagram(painter, QStyle::visualRect(layoutDirection(), rect(), place), *this, rowsOf(m_diagrams[i].base),
                     m_diagrams[i].parts, rows);
    }
}

} // namespace stackwell
