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
    std::optional<Point> pivot{}; ///< Set only if the player chose a pivot.

    /// Returns the chosen pivot, or else the default one. Returns nothing if there are no cells.
    std::optional<Point> pivotInUse() const;
    void setCell(Point cell, bool isFilled);
    Shape toShape() const;
    bool operator==(const DraftShape&) const = default;
};

/// The whole state of the editor, so that undo only has to keep copies of it.
struct ShapeDraft {
    QString name;
    QList<DraftShape> shapes;

    static ShapeDraft of(const ShapeSet& set);
    ShapeSet toSet() const;
    /// Returns an empty shape with an unused name and the next default colour.
    DraftShape freshShape() const;
    Failure problemOf(qsizetype index) const;
    /// Returns the index of the first invalid shape, or -1 if the set can be played.
    qsizetype firstFaultyShape() const;
    bool operator==(const ShapeDraft&) const = default;
};

} // namespace stackwell
