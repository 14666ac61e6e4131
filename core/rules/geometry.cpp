#include "geometry.h"

#include <algorithm>

namespace stackwell {

Bounds boundsOf(const Squares& squares)
{
    if (squares.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(squares, {}, &Point::x);
    const auto [bottom, top] = std::ranges::minmax(squares, {}, &Point::y);
    return {left.x, bottom.y, right.x, top.y};
}

Squares translated(Squares squares, Point offset)
{
    for (Point& square : squares)
        square = square + offset;
    return squares;
}

Squares normalized(const Squares& squares)
{
    const Bounds bounds = boundsOf(squares);
    Squares result = translated(squares, {-bounds.left, -bounds.bottom});
    std::ranges::sort(result);
    return result;
}

} // namespace stackwell
