#pragma once

#include "beam_search.h"

#include <optional>
#include <span>

namespace stackwell {

/// What the mode pays for under its rules.
Aim aimOf(const Rulebook& rulebook);

/// Runs the beam search if it suits the position, and else the plain search. The same arguments always give the same
/// answer.
std::optional<Choice> search(const Position& position, std::span<const Decision> decisions, Aim aim, BeamShape shape,
                             const StopRequest& shouldStop = {}, BeamMemory memory = {});

constexpr std::size_t kWidestSearch = 30'000;

struct SearchBudget {
    Aim aim = Aim::Match;
    Duration time{};
    std::size_t widest = kWidestSearch;
    double mostWidening = 24; ///< The largest factor by which the width may grow from one search to the next.
};

/// Searches narrowly first, and then as widely as the remaining time allows. Returns nothing only if the piece has
/// nowhere to go. A caller that plays a whole game passes the same `plans` for each piece.
std::optional<Decision> decide(const Position& position, const SearchBudget& budget, const StopRequest& shouldStop = {},
                               KeptPlans* plans = nullptr);

} // namespace stackwell
