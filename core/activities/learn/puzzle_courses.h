#pragma once

#include "course.h"
#include "puzzles.h"

#include <QCoreApplication>

namespace stackwell {

class PuzzleTexts {
    Q_DECLARE_TR_FUNCTIONS(PuzzleTexts)

public:
    static QString nameOf(PuzzleTheme theme);
    static QString explanationOf(PuzzleTheme theme);
    static QString hintFor(PuzzleTheme theme);
    /// With a word of doubt while it is provisional.
    static QString of(const Rating& rating);
};

/// Puzzles without end, chosen by the player's rating. Only the first try at each is rated.
class RatedPuzzles : public Course {
    Q_DECLARE_TR_FUNCTIONS(RatedPuzzles)

public:
    explicit RatedPuzzles(Profile& profile, std::optional<PuzzleTheme> theme = std::nullopt);

    QString title() const override { return tr("Puzzles"); }
    Preparation next() override;
    Feedback judge(const Attempt& attempt) override;
    void skip(const Attempt& attempt) override { rate(attempt); }
    QString standing() const override;

private:
    void rate(const Attempt& attempt);

    Profile& m_profile;
    std::optional<PuzzleTheme> m_theme;
    std::optional<int> m_lastChange;
};

/// As many puzzles as the player solves in three minutes. They get harder, and a miss costs time.
class PuzzleRush : public Course {
    Q_DECLARE_TR_FUNCTIONS(PuzzleRush)

public:
    explicit PuzzleRush(Profile& profile);

    QString title() const override { return tr("Puzzle Rush"); }
    Preparation next() override;
    Feedback judge(const Attempt& attempt) override;
    void skip(const Attempt& attempt) override { judge(attempt); }
    QString standing() const override;
    QString summary() const override;
    std::unique_ptr<Course> sequel() const override { return std::make_unique<PuzzleRush>(m_profile); }

private:
    Profile& m_profile;
    int m_bestBefore;
    Duration m_timeLeft = 3min;
    int m_solved = 0;
};

/// One puzzle for each date, the same for everyone.
class DailyPuzzle : public Course {
    Q_DECLARE_TR_FUNCTIONS(DailyPuzzle)

public:
    DailyPuzzle(Profile& profile, QDate day)
        : m_profile(profile)
        , m_day(day)
    {
    }

    static PuzzleOrder orderFor(QDate day);

    QString title() const override { return tr("Daily Puzzle"); }
    Preparation next() override;
    Feedback judge(const Attempt& attempt) override;
    QString standing() const override;
    QString summary() const override;
    std::unique_ptr<Course> sequel() const override { return std::make_unique<RatedPuzzles>(m_profile); }

private:
    Profile& m_profile;
    QDate m_day;
    bool m_isDealt = false;
};

} // namespace stackwell
