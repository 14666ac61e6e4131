#pragma once

#include "shape.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace stackwell {

/// The generator of Park and Miller, from which TETR.IO draws its pieces and holes.
class TetrioRandom {
public:
    explicit TetrioRandom(std::int64_t seed)
        : m_state(seed % kModulus)
    {
        if (m_state <= 0)
            m_state += kModulus - 1;
    }

    /// From 0 to just under 1.
    double draw()
    {
        m_state = m_state * kMultiplier % kModulus;
        return static_cast<double>(m_state - 1) / (kModulus - 1);
    }

    int below(int limit) { return static_cast<int>(draw() * limit); }

    std::vector<Tetromino> shuffledBag()
    {
        using enum Tetromino;
        std::vector<Tetromino> bag{Z, L, O, S, I, J, T};
        for (int i = static_cast<int>(bag.size()) - 1; i > 0; --i)
            std::swap(bag[i], bag[below(i + 1)]);
        return bag;
    }

private:
    static constexpr std::int64_t kModulus = 2'147'483'647;
    static constexpr std::int64_t kMultiplier = 16'807;

    std::int64_t m_state;
};

} // namespace stackwell
