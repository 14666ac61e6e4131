#pragma once

#include "beam_search.h"

#include <optional>
#include <span>

namespace stackwell {

/// Returns Attack if the rules reward spins and the mode is played for score, and Tidy otherwise.
Aim aimOf(const Rulebook& rulebook);

/// Runs the beam search for a standard position and the plain search for any other. The same position and width always
/// give the same answer.
std::optional<Choice> search(const Position& position, std::span<const Decision> decisions, Aim aim, std::size_t width,
                             const StopRequest& shouldStop = {});

constexpr std::size_t kWidestSearch = 30'000;

struct SearchBudget {
    Aim aim = Aim::Attack;
    Duration time{};
    std::size_t widest = kWidestSearch;
    double mostWidening = 24; ///< The largest factor by which the width may grow from one search to the next.
};

/// Searches narrowly first, and then as widely as the remaining time allows. Returns nothing only if the piece has
/// nowhere to go.
std::optional<Decision> decide(const Position& position, const SearchBudget& budget,
                               const StopRequest& shouldStop = {});

} // namespace stackwell
