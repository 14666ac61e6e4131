#pragma once

#include <span>

namespace stackwell {

/// A player's strength under Glicko-2.
struct Rating {
    double value = 1000;
    double deviation = 350; ///< How unsure the value is.
    double volatility = 0.06;

    struct Game {
        double rivalValue;
        double rivalDeviation;
        double score; ///< 1 for a win, and 0 for a loss.
    };

    /// The rating after one period with those games, of which there must be at least one.
    Rating after(std::span<const Game> games) const;
    bool isProvisional() const { return deviation >= 110; }
};

} // namespace stackwell
