#pragma once

#include "shape_set_format.h"

#include <QList>
#include <QString>

#include <optional>

namespace stackwell {

/// A shape as it lies on the editor's grid, which may be no valid shape yet.
struct DraftShape {
    QString name;
    Rgb color{};
    int frequency = 1;
    Squares cells{};
    std::optional<Point> pivot{}; ///< If the player chose one.

    /// Where the pivot is, chosen or not.
    std::optional<Point> pivotInUse() const;
    void setCell(Point cell, bool isFilled);
    Shape toShape() const;
    bool operator==(const DraftShape&) const = default;
};

/// The whole state of the editor, so that undo is a matter of copies.
struct ShapeDraft {
    QString name;
    QList<DraftShape> shapes;

    static ShapeDraft of(const ShapeSet& set);
    ShapeSet toSet() const;
    /// With a name and a colour that no other has.
    DraftShape freshShape() const;
    Failure problemOf(qsizetype index) const;
    /// -1 if the set can be played.
    qsizetype firstFaultyShape() const;
    bool operator==(const ShapeDraft&) const = default;
};

} // namespace stackwell
