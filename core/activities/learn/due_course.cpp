#include "due_course.h"

#include "mistake_course.h"
#include "opener_courses.h"
#include "puzzle_courses.h"

namespace stackwell {

namespace {

constexpr int kTriesOfDueOpener = 2;
/// The time between two tries counts too.
constexpr Duration kTimeBetweenTries = 2s;

QList<KnownOpener> dueOpeners(const ActivityContext& context)
{
    QList<KnownOpener> openers = KnownOpener::all(context.profile);
    openers.removeIf([&](const KnownOpener& known) {
        const OpenerRecord record = context.profile.learning.opener(known.key);
        return record.tries == 0 || !record.schedule.isDue(context.today());
    });
    return openers;
}

} // namespace

DueCourse::DueCourse(const ActivityContext& context)
{
    m_parts.push_back(std::make_unique<MistakeCourse>(context));
    for (const KnownOpener& opener : dueOpeners(context))
        m_parts.push_back(std::make_unique<OpenerTrainer>(context, opener, kTriesOfDueOpener));
    m_parts.push_back(std::make_unique<RatedPuzzles>(context.profile));
}

qsizetype DueCourse::countDue(const ActivityContext& context)
{
    return context.profile.mistakes.due(context.today()).size() + dueOpeners(context).size();
}

Course::Preparation DueCourse::next()
{
    for (; m_timeLeft > 0s; m_parts.pop_front()) {
        if (Preparation preparation = m_parts.front()->next())
            return preparation;
    }
    return {};
}

Feedback DueCourse::judge(const Attempt& attempt)
{
    m_timeLeft -= attempt.game.time() + kTimeBetweenTries;
    m_solved += attempt.isMet() ? 1 : 0;
    return m_parts.front()->judge(attempt);
}

void DueCourse::skip(const Attempt& attempt)
{
    m_timeLeft -= attempt.game.time();
    m_parts.front()->skip(attempt);
}

QString DueCourse::standing() const
{
    const auto minutes = static_cast<int>(std::chrono::ceil<std::chrono::minutes>(m_timeLeft).count());
    return minutes > 0 ? tr("%Ln minute(s) left", nullptr, minutes) + u"  ·  "_s + m_parts.front()->standing()
                       : QString();
}

QString DueCourse::summary() const
{
    return tr("That was ten minutes, and you solved %Ln exercise(s).", nullptr, m_solved);
}

} // namespace stackwell
