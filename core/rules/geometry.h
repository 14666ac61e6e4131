#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace stackwell {

/// A cell or an offset: x grows to the right and y upward, from the bottom left of the board.
struct Point {
    int x = 0;
    int y = 0;

    friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr std::strong_ordering operator<=>(Point, Point) = default;
};

constexpr Point kOneRowDown{0, -1};

using Squares = std::vector<Point>;

/// The smallest box around some squares, edges included.
struct Bounds {
    int left = 0;
    int bottom = 0;
    int right = 0;
    int top = 0;

    constexpr int width() const { return right - left + 1; }
    constexpr int height() const { return top - bottom + 1; }
    constexpr int longerSide() const { return width() > height() ? width() : height(); }
};

Bounds boundsOf(const Squares& squares);
Squares translated(Squares squares, Point offset);

/// Returns the squares sorted and moved to (0,0), so that equal outlines compare equal.
Squares normalized(const Squares& squares);

enum class Direction : std::int8_t { Left = -1, Right = 1 };

constexpr Point offsetOf(Direction direction)
{
    return {static_cast<int>(direction), 0};
}

/// The values of Orientation and Turn both count quarter turns clockwise.
enum class Orientation : std::uint8_t { Spawn, Right, Reversed, Left };
enum class Turn : std::uint8_t { Clockwise = 1, Half, CounterClockwise };

constexpr std::size_t kOrientationCount = 4;

constexpr std::size_t indexOf(Orientation orientation)
{
    return static_cast<std::size_t>(orientation);
}

constexpr Orientation turned(Orientation from, Turn turn)
{
    return static_cast<Orientation>((indexOf(from) + static_cast<std::size_t>(turn)) % kOrientationCount);
}

constexpr Point turnedClockwise(Point offset)
{
    return {offset.y, -offset.x};
}

} // namespace stackwell
