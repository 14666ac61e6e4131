#pragma once

#include "geometry.h"

#include <cstdint>
#include <functional>

namespace stackwell {

/// Which of the eight cells around a cell belong to the same piece.
class Joins {
public:
    Joins() = default;
    /// `isSamePiece` is asked about each offset, with y pointing up.
    static Joins where(const std::function<bool(Point)>& isSamePiece);
    static Joins within(const Squares& piece, Point square);

    bool has(Point offset) const { return (m_bits & bitOf(offset)) != 0; }
    std::uint16_t bits() const { return m_bits; }

    bool operator==(const Joins&) const = default;

private:
    static std::uint16_t bitOf(Point offset)
    {
        return static_cast<std::uint16_t>(1U << (3 * (offset.y + 1) + offset.x + 1));
    }

    std::uint16_t m_bits = 0;
};

} // namespace stackwell
