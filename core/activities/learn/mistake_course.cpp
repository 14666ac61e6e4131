#include "mistake_course.h"

#include "review_texts.h"

#include <algorithm>

namespace stackwell {

MistakeCourse::MistakeCourse(ActivityContext context)
    : m_context(std::move(context))
    , m_due(m_context.profile.mistakes.due(m_context.today()))
{
}

Course::Preparation MistakeCourse::next()
{
    if (m_current + 1 == m_due.size())
        return {};
    return [mistake = m_due[++m_current]] {
        const MistakePuzzle& puzzle = mistake.puzzle.value();
        // Every other time it is mirrored, so that the idea is learnt and not the place.
        const Exercise mirror = puzzle.exercise.mirrored();
        const bool mirrors = mistake.schedule.passes % 2 == 1 && solve(mirror);
        Finding finding = puzzle.finding;
        finding.shape = mirrors ? shapeOf(mirror.setup, mirrorOf(typeOf(mirror.setup, finding.shape))) : finding.shape;
        return Assignment{{{},
                           tr("Find a better move"),
                           tr("This was piece %L1 of a game that you reviewed.").arg(puzzle.moveNumber),
                           tr("The review of your move said: “%1”.").arg(ReviewTexts::of(finding, mirror.setup.shapes)),
                           mirrors ? mirror : puzzle.exercise}};
    };
}

Feedback MistakeCourse::judge(const Attempt& attempt)
{
    count(attempt);
    if (!attempt.isMet())
        return {Feedback::Then::Retry, accountOfMiss(attempt)};
    const SpacedSchedule schedule = m_context.profile.mistakes.book().mistakes.value(m_due[m_current].key).schedule;
    const int days = schedule.dueDay - SpacedSchedule::dayOf(m_context.today());
    return {Feedback::Then::WaitToGoOn,
            schedule.isLearnt() ? tr("Right, and now it is learnt.")
                                : tr("Right. It comes back in %Ln day(s).", nullptr, days)};
}

QString MistakeCourse::standing() const
{
    return m_due.isEmpty() ? QString() : tr("%L1 of %L2").arg(m_current + 1).arg(m_due.size());
}

QString MistakeCourse::summary() const
{
    if (m_context.profile.mistakes.book().mistakes.isEmpty())
        return tr("Review a game, and its clearest mistakes will wait for you here.");
    return tr("Nothing more is due today. Each mistake comes back after a longer time, until you have learnt it.");
}

void MistakeCourse::count(const Attempt& attempt)
{
    if (attempt.triesBefore == 0)
        m_context.profile.mistakes.count(m_due[m_current].key, attempt.isClean(), m_context.today());
}

QString MistakeCourse::accountOfMiss(const Attempt& attempt) const
{
    const Game& game = attempt.game;
    if (game.field().goalProgress().value().miss() != Miss::OutsideOutline)
        return {};
    const MistakePuzzle& puzzle = m_due[m_current].puzzle.value();
    const bool isMirrored = game.setup().board != puzzle.exercise.setup.board;
    const Squares cells = game.rulebook().squaresOf(game.field().lastLock().value().piece);
    if (std::ranges::is_permutation(cells, isMirrored ? mirrorOf(puzzle.played) : puzzle.played))
        return tr("You played that in the game.") + u' ' + attempt.assignment.lesson.hint;
    const bool makesHole = game.setup().drillGarbage.waitingRows == 0
        && holesIn(game.field().board()) > holesIn(Game(game.setup()).field().board());
    return makesHole ? tr("That leaves a hole. There is a better move.")
                     : tr("There is a better move. Look at the hold and the next pieces too.");
}

} // namespace stackwell
