#pragma once

#include "review.h"

namespace stackwell {

/// Increase this when reviews come out differently, so that those that were stored are made again.
constexpr int kReviewVersion = 1;

/// What one review adds to the picture over many games.
struct GameInsight {
    struct HabitRecord {
        float cost = 0;
        int count = 0;
        // Of the move that cost most.
        float worstCost = 0;
        int worstMove = 0; ///< Its index in the review.

        bool operator==(const HabitRecord&) const = default;
    };

    float accuracy = 0;
    std::array<HabitRecord, kHabitCount> habits{};

    static GameInsight of(const Review& review);
    const HabitRecord& operator[](Habit habit) const { return habits[static_cast<std::size_t>(habit)]; }
    bool operator==(const GameInsight&) const = default;
};

} // namespace stackwell
