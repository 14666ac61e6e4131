#include "drill_course.h"

#include "fresh_numbers.h"

namespace stackwell {

Course::Preparation DrillCourse::next()
{
    Assignment assignment{m_drill};
    assignment.lesson.exercise.setup.seed = freshSeed();
    return [assignment] { return assignment; };
}

Feedback DrillCourse::judge(const Attempt& attempt)
{
    ++m_tries;
    m_successes += attempt.isMet() && !attempt.wasHelped ? 1 : 0;
    // A player who starts again wants the same pieces.
    if (attempt.game.status() == Status::Stopped)
        return {};
    return {Feedback::Then::GoOn, attempt.isMet() ? tr("Solved.") : QString()};
}

QString DrillCourse::standing() const
{
    return m_tries == 0
        ? QString()
        : tr("Solved: %L1 of %L2 (%L3%)").arg(m_successes).arg(m_tries).arg(100 * m_successes / m_tries);
}

} // namespace stackwell
