#include "joins.h"

#include <algorithm>

namespace stackwell {

Joins Joins::where(const std::function<bool(Point)>& isSamePiece)
{
    Joins joins;
    for (const Point side : {Point{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        if (isSamePiece(side))
            joins.m_bits |= bitOf(side);
    }
    // A corner shows only between two joined sides.
    for (const Point corner : {Point{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}) {
        if (joins.has({corner.x, 0}) && joins.has({0, corner.y}) && isSamePiece(corner))
            joins.m_bits |= bitOf(corner);
    }
    return joins;
}

Joins Joins::within(const Squares& piece, Point square)
{
    return where([&](Point offset) { return std::ranges::find(piece, square + offset) != piece.end(); });
}

} // namespace stackwell
