#include "game_insight.h"

namespace stackwell {

GameInsight GameInsight::of(const Review& review)
{
    GameInsight insight{review.accuracy()};
    for (std::size_t habit = 0; habit < kHabitCount; ++habit) {
        HabitRecord& record = insight.habits[habit];
        for (std::size_t move = 0; move < review.moves.size(); ++move) {
            const float cost = review.costOf(static_cast<Habit>(habit), move);
            record.cost += cost;
            record.count += cost > 0 ? 1 : 0;
            if (cost > record.worstCost) {
                record.worstCost = cost;
                record.worstMove = static_cast<int>(move);
            }
        }
    }
    return insight;
}

} // namespace stackwell
