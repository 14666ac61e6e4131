#pragma once

#include "course.h"

#include <QCoreApplication>

#include <deque>

namespace stackwell {

/// Ten minutes of what is due: the player's mistakes, then the openers that they are learning, and then puzzles.
class DueCourse : public Course {
    Q_DECLARE_TR_FUNCTIONS(DueCourse)

public:
    explicit DueCourse(const ActivityContext& context);

    /// How many mistakes and openers wait.
    static qsizetype countDue(const ActivityContext& context);

    QString title() const override { return tr("Ten Minutes"); }
    Preparation next() override;
    Feedback judge(const Attempt& attempt) override;
    void skip(const Attempt& attempt) override;
    QString standing() const override;
    QString summary() const override;

private:
    std::deque<std::unique_ptr<Course>> m_parts; ///< The last has no end.
    Duration m_timeLeft = 10min;
    int m_solved = 0;
};

} // namespace stackwell
