#pragma once

#include "course.h"

#include <QCoreApplication>

namespace stackwell {

/// One position from Practice with a goal, over and over, with a count of how often it is met.
class DrillCourse : public Course {
    Q_DECLARE_TR_FUNCTIONS(DrillCourse)

public:
    explicit DrillCourse(Lesson drill)
        : m_drill(std::move(drill))
    {
    }

    QString title() const override { return tr("Drill"); }
    Preparation next() override;
    Feedback judge(const Attempt& attempt) override;
    void skip(const Attempt& attempt) override { m_tries += attempt.game.tally().pieces > 0 ? 1 : 0; }
    bool dealsNewBags() const override { return true; }
    QString standing() const override;

private:
    Lesson m_drill;
    int m_tries = 0;
    int m_successes = 0;
};

} // namespace stackwell
