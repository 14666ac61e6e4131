#include "exercise.h"

#include <algorithm>

namespace stackwell {

Exercise Exercise::mirrored() const
{
    const auto flip = [this](ShapeId& shape) { shape = shapeOf(setup, mirrorOf(typeOf(setup, shape))); };
    Exercise mirror = *this;
    std::ranges::for_each(mirror.setup.queue, flip);
    if (mirror.setup.held)
        flip(*mirror.setup.held);
    for (Row& row : mirror.setup.board) {
        std::ranges::reverse(row);
        for (Cell& cell : row) {
            if (std::optional<ShapeId> shape = cell.shape()) {
                flip(*shape);
                cell = Cell(*shape);
            }
        }
    }
    for (Squares& outline : mirror.setup.exerciseGoal.value().outlines)
        outline = mirrorOf(outline);
    for (Diagram& guide : mirror.guides)
        guide = guide.mirrored();
    return mirror;
}

Setup exerciseSetup(ShapeSet tetrominoes, Goal goal)
{
    Setup setup = defaultSetup(ModeId::Practice, std::move(tetrominoes));
    setup.exerciseGoal = std::move(goal);
    return setup;
}

Tetromino typeOf(const Setup& setup, ShapeId shape)
{
    return tetrominoOf(setup.shapes[shape]).value();
}

ShapeId shapeOf(const Setup& setup, Tetromino type)
{
    return findTetromino(setup.shapes, type).value();
}

std::vector<Row> rowsOf(const Stack& stack)
{
    std::vector<Row> rows(stack.height(), Row(kStackWidth));
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < kStackWidth; ++x)
            rows[y][x] = (stack.columns[x] & rowBit(y)) != 0 ? Cell::garbage() : Cell();
    }
    return rows;
}

} // namespace stackwell
