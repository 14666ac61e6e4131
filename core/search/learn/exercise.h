#pragma once

#include "diagram.h"
#include "setup.h"

namespace stackwell {

/// Something to be solved in the standard game: a step of a lesson, a puzzle, a try at an opener or a drill.
struct Exercise {
    Setup setup; ///< It has an exercise goal, unless it is a drill without end.
    /// The intended ways. Any other that meets the goal is as good.
    std::vector<Diagram> guides{};

    /// Whether every try has the same pieces.
    bool isFixed() const { return !setup.queue.empty(); }
    /// It may have no solution, because the I does not kick the same way to both sides.
    Exercise mirrored() const;
};

/// Practice with an empty board. `tetrominoes` must be that set.
Setup exerciseSetup(ShapeSet tetrominoes, Goal goal);

// These are for a set that has every tetromino, and nothing else.
Tetromino typeOf(const Setup& setup, ShapeId shape);
ShapeId shapeOf(const Setup& setup, Tetromino type);

/// As rows of garbage, from the floor up.
std::vector<Row> rowsOf(const Stack& stack);

} // namespace stackwell
