#pragma once

#include <QDate>

#include <array>

namespace stackwell {

/// When something that is being learnt comes back: the later, the more often it has gone well in a row.
struct SpacedSchedule {
    static constexpr std::array kGapsDays{1, 3, 7, 16, 35};
    /// A pass after the longest gap is the last.
    static constexpr int kPassesToLearn = kGapsDays.size() + 1;

    int passes = 0;
    int dueDay = 0; ///< A Julian day.

    static int dayOf(QDate date) { return static_cast<int>(date.toJulianDay()); }

    bool isLearnt() const { return passes >= kPassesToLearn; }
    bool isDue(QDate today) const { return !isLearnt() && dueDay <= dayOf(today); }

    /// A pass counts only when it was due, so that repeating it on one day does not bring it on.
    SpacedSchedule after(bool hasPassed, QDate today) const
    {
        if (!hasPassed)
            return {0, dayOf(today) + kGapsDays.front()};
        if (!isDue(today))
            return *this;
        return {passes + 1, dayOf(today) + kGapsDays.at(std::min<std::size_t>(passes, kGapsDays.size() - 1))};
    }
};

} // namespace stackwell
