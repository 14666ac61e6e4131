#include "rating.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace stackwell {

namespace {

// The names and steps follow Mark Glickman's "Example of the Glicko-2 system".
constexpr double kGlickoScale = 173.7178;
constexpr double kGlickoTau = 0.5;
/// Keeps an old hand's rating moving.
constexpr double kLeastDeviation = 45;

double nextVolatility(double phi, double variance, double delta, double volatility)
{
    constexpr int kBisections = 60;
    constexpr double kWidestStep = 20;
    const double start = 2 * std::log(volatility);
    const auto f = [&](double x) {
        const double spread = phi * phi + variance + std::exp(x);
        return std::exp(x) * (delta * delta - spread) / (2 * spread * spread) - (x - start) / (kGlickoTau * kGlickoTau);
    };
    double low = start - kWidestStep;
    double high = start + kWidestStep;
    for (int i = 0; i < kBisections; ++i) {
        const double middle = (low + high) / 2;
        (f(middle) > 0 ? low : high) = middle;
    }
    return std::exp(low / 2);
}

} // namespace

Rating Rating::after(std::span<const Game> games) const
{
    double information = 0;
    double surprise = 0;
    for (const Game& game : games) {
        const double rivalPhi = game.rivalDeviation / kGlickoScale;
        const double g = 1 / std::sqrt(1 + 3 * rivalPhi * rivalPhi / (std::numbers::pi * std::numbers::pi));
        const double expected = 1 / (1 + std::exp(-g * (value - game.rivalValue) / kGlickoScale));
        information += g * g * expected * (1 - expected);
        surprise += g * (game.score - expected);
    }
    const double phi = deviation / kGlickoScale;
    const double sigma = nextVolatility(phi, 1 / information, surprise / information, volatility);
    const double nextPhi = 1 / std::sqrt(1 / (phi * phi + sigma * sigma) + information);
    return {value + kGlickoScale * nextPhi * nextPhi * surprise, std::max(kLeastDeviation, kGlickoScale * nextPhi),
            sigma};
}

} // namespace stackwell
