#include "shape.h"

#include <algorithm>
#include <array>

namespace stackwell {

std::optional<Tetromino> tetrominoOf(const Shape& shape)
{
    using Outline = std::array<Point, 4>;
    static constexpr std::array<Outline, kTetrominoCount> kNormalizedOutlines{{
        {{{0, 0}, {1, 0}, {2, 0}, {3, 0}}}, // I
        {{{0, 0}, {0, 1}, {1, 0}, {1, 1}}}, // O
        {{{0, 0}, {1, 0}, {1, 1}, {2, 0}}}, // T
        {{{0, 0}, {0, 1}, {1, 0}, {2, 0}}}, // J
        {{{0, 0}, {1, 0}, {2, 0}, {2, 1}}}, // L
        {{{0, 0}, {1, 0}, {1, 1}, {2, 1}}}, // S
        {{{0, 1}, {1, 0}, {1, 1}, {2, 0}}}, // Z
    }};
    const Squares outline = normalized(shape.squares);
    for (std::size_t i = 0; i < kTetrominoCount; ++i) {
        if (std::ranges::equal(outline, kNormalizedOutlines[i]))
            return static_cast<Tetromino>(i);
    }
    return std::nullopt;
}

std::optional<ShapeId> findTetromino(const ShapeSet& set, Tetromino wanted)
{
    for (std::size_t i = 0; i < set.shapes.size(); ++i) {
        if (tetrominoOf(set.shapes[i]) == wanted)
            return static_cast<ShapeId>(i);
    }
    return std::nullopt;
}

bool isTetrominoSet(const ShapeSet& set)
{
    if (set.shapes.size() != kTetrominoCount)
        return false;
    for (std::size_t i = 0; i < kTetrominoCount; ++i) {
        if (set.shapes[i].frequency != 1 || !findTetromino(set, static_cast<Tetromino>(i)))
            return false;
    }
    return true;
}

} // namespace stackwell
