#pragma once

#include "progress.h"
#include "rating.h"
#include "spaced_schedule.h"

namespace stackwell {

constexpr int kMostStars = 3;

/// How a player is doing with one opener.
struct OpenerRecord {
    /// At this skill the trainer shows no outlines.
    static constexpr int kFullSkill = 6;

    int tries = 0;
    int successes = 0;
    int skill = 0; ///< It rises with each success, and falls with each miss.
    SpacedSchedule schedule{};
};

struct PuzzleRecord {
    Rating rating;
    int solved = 0;
    int bestRush = 0;
    int lastDailyDay = 0; ///< The Julian day of the last daily puzzle that was solved.
    int dailyStreak = 0;  ///< The days in a row up to that one.
};

/// The part of the progress that the lessons, the openers and the puzzles keep.
class LearningRecord {
public:
    explicit LearningRecord(Progress& progress)
        : m_progress(progress)
    {
    }

    /// A key for something that a player has written, whose own words must not become one.
    static QString keyFor(const QString& text);

    int starsOf(const QString& lessonKey) const;
    bool hasStars() const;
    /// The best result stays.
    void award(const QString& lessonKey, int stars);

    OpenerRecord opener(const QString& key) const;
    void countOpenerTry(const QString& key, bool isSuccess, QDate today);

    PuzzleRecord puzzles() const;
    void ratePuzzle(int puzzleRating, bool isSolved);
    void countRush(int solved);
    void countDaily(QDate day);

private:
    Progress& m_progress;
};

} // namespace stackwell
