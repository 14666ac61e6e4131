#pragma once

#include "shape.h"

#include <QString>

#include <array>
#include <vector>

namespace stackwell {

/// Johannes Baagøe's generator Alea, from which Jstris draws its pieces.
class JstrisRandom {
public:
    explicit JstrisRandom(const QString& seed);

    /// From 0 to just under 1.
    double draw();
    std::vector<Tetromino> shuffledBag();

private:
    std::array<double, 3> m_state{};
    double m_carry = 1;
};

} // namespace stackwell
