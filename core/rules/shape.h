#pragma once

#include "geometry.h"
#include "range.h"

#include <optional>
#include <string>
#include <vector>

namespace stackwell {

/// A shape's index in its set.
enum class ShapeId : std::uint8_t {};

constexpr std::size_t indexOf(ShapeId id)
{
    return static_cast<std::size_t>(id);
}

/// 0xRRGGBB.
enum class Rgb : std::uint32_t {};

constexpr std::size_t kMaxShapesInSet = 64;
constexpr std::size_t kMaxSquaresInShape = 12;
constexpr int kMaxShapeSideCells = 6;
constexpr Range kFrequencyRange{1, 9};

struct Shape {
    std::string name; ///< UTF-8.
    Rgb color{};
    Squares squares;   ///< Offsets from the pivot, which comes first.
    int frequency = 1; ///< Copies in a bag, or weight in a draw.

    bool operator==(const Shape&) const = default;
};

struct ShapeSet {
    std::string name;
    std::vector<Shape> shapes;

    const Shape& operator[](ShapeId id) const { return shapes[indexOf(id)]; }
    bool operator==(const ShapeSet&) const = default;
};

enum class Tetromino : std::uint8_t { I, O, T, J, L, S, Z };

constexpr std::size_t kTetrominoCount = 7;

/// Recognises a tetromino by its outline in the usual spawn orientation, never by its name, so that a player's own set
/// keeps SRS and T-spins.
std::optional<Tetromino> tetrominoOf(const Shape& shape);

std::optional<ShapeId> findTetromino(const ShapeSet& set, Tetromino wanted);

/// Whether the set is the seven tetrominoes, equally frequent, and nothing else.
bool isTetrominoSet(const ShapeSet& set);

} // namespace stackwell
