#pragma once

#include "beam_search.h"

#include <optional>
#include <span>

namespace stackwell {

/// Attack where the rules pay for spins and the mode for points; else a tidy stack.
Aim aimOf(const Rulebook& rulebook);

/// With whichever search knows the game. The same position and width always give the same answer.
std::optional<Choice> search(const Position& position, std::span<const Decision> decisions, Aim aim, std::size_t width,
                             const StopRequest& shouldStop = {});

constexpr std::size_t kWidestSearch = 30'000;

struct SearchBudget {
    Aim aim = Aim::Attack;
    Duration time{};
    std::size_t widest = kWidestSearch;
    double mostWidening = 24; ///< From one search to the next.
};

/// Searches narrowly, and then as widely as the rest of the time allows. Nothing only if the piece has nowhere to go.
std::optional<Decision> decide(const Position& position, const SearchBudget& budget,
                               const StopRequest& shouldStop = {});

} // namespace stackwell
