#include "shape_draft.h"

#include "text_input.h"

#include <algorithm>

namespace stackwell {

std::optional<Point> DraftShape::pivotInUse() const
{
    if (cells.empty())
        return std::nullopt;
    const Bounds drawn = boundsOf(cells);
    const Bounds aboutPivot = boundsOf(squaresAboutPivot(cells, pivot));
    return Point{drawn.left - aboutPivot.left, drawn.bottom - aboutPivot.bottom};
}

void DraftShape::setCell(Point cell, bool isFilled)
{
    std::erase(cells, cell);
    if (isFilled)
        cells.push_back(cell);
    else if (pivot == cell)
        pivot.reset();
    std::ranges::sort(cells);
}

Shape DraftShape::toShape() const
{
    return {name.toStdString(), color, squaresAboutPivot(cells, pivot), frequency};
}

ShapeDraft ShapeDraft::of(const ShapeSet& set)
{
    ShapeDraft draft{toQString(set.name), {}};
    for (const Shape& shape : set.shapes) {
        const Bounds bounds = boundsOf(shape.squares);
        const Point pivot{(kMaxShapeSideCells - bounds.width()) / 2 - bounds.left,
                          (kMaxShapeSideCells - bounds.height() + 1) / 2 - bounds.bottom};
        Squares cells = translated(shape.squares, pivot);
        std::ranges::sort(cells);
        draft.shapes.append({toQString(shape.name), shape.color, shape.frequency, cells, pivot});
    }
    return draft;
}

ShapeSet ShapeDraft::toSet() const
{
    ShapeSet set{name.simplified().toStdString(), {}};
    for (const DraftShape& shape : shapes)
        set.shapes.push_back(shape.toShape());
    return set;
}

DraftShape ShapeDraft::freshShape() const
{
    constexpr int kLetters = 26;
    for (int i = 0;; ++i) {
        const QString candidate =
            QChar(u'A' + i % kLetters) + (i < kLetters ? QString() : QString::number(i / kLetters + 1));
        if (std::ranges::none_of(
                shapes, [&](const DraftShape& it) { return it.name.compare(candidate, Qt::CaseInsensitive) == 0; }))
            return {candidate, defaultShapeColor(static_cast<ShapeId>(shapes.size()))};
    }
}

Failure ShapeDraft::problemOf(qsizetype index) const
{
    return checkShape(toSet(), static_cast<ShapeId>(index));
}

qsizetype ShapeDraft::firstFaultyShape() const
{
    const ShapeSet set = toSet();
    for (qsizetype i = 0; i < shapes.size(); ++i) {
        if (checkShape(set, static_cast<ShapeId>(i)))
            return i;
    }
    return -1;
}

} // namespace stackwell
