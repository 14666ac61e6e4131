#pragma once

#include "goal.h"
#include "tally.h"

namespace stackwell {

/// How far a game has come toward the Goal of its set-up.
class GoalProgress {
public:
    /// What happened at a lock, besides what the Lock says.
    struct Aftermath {
        Squares squares; ///< Of the piece.
        bool isWedged = false;
        Streaks streaks{};
        int newHoles = 0;
        int rowsRisen = 0;
    };

    explicit GoalProgress(const Goal& goal)
        : m_outlines(goal.outlines)
    {
    }

    const Deeds& done() const { return m_done; }
    /// What is left of each outline that can still be filled. Empty once one is full.
    const std::vector<Squares>& outlines() const { return m_outlines; }
    bool isMet() const { return m_isMet; }
    std::optional<Miss> miss() const { return m_miss; }

    /// `board` is as the lock has left it.
    void follow(const Goal& goal, const Lock& lock, const Aftermath& aftermath, const Board& board);
    /// Does nothing if the goal is met or missed already.
    void fail(Miss miss);

    bool operator==(const GoalProgress&) const = default;

private:
    /// Returns false if the piece lies within none of them.
    bool fillOutlines(const Lock& lock, const Aftermath& aftermath);

    Deeds m_done;
    std::vector<Squares> m_outlines;
    int m_faults = 0;
    bool m_isMet = false;
    std::optional<Miss> m_miss;
};

} // namespace stackwell
