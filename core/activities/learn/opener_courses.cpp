#include "opener_courses.h"

#include "bundled_lessons.h"
#include "bundled_shapes.h"
#include "fresh_numbers.h"
#include "opener_book_format.h"
#include "opener_training.h"
#include "text_input.h"

#include <QLocale>

namespace stackwell {

namespace {

template<typename Predicate>
QString namesOf(const OpenerBook& openers, Predicate isWanted)
{
    QStringList names;
    for (const Opener& opener : openers) {
        if (isWanted(opener))
            names.append(toQString(opener.name));
    }
    return QLocale().createSeparatedList(names);
}

} // namespace

QList<KnownOpener> KnownOpener::all(const Profile& profile)
{
    QList<KnownOpener> known;
    for (Opener opener : bundledOpenerBook()) {
        opener.purpose = translatedTeaching(toQString(opener.purpose)).toStdString();
        known.append({opener, toQString(opener.id)});
    }
    for (const auto& [path, book] : profile.openers.entries()) {
        for (Opener opener : book) {
            opener.name = opener.name.empty() ? opener.id : opener.name;
            known.append({opener, LearningRecord::keyFor(toQString(opener.id)), path});
        }
    }
    return known;
}

OpenerTrainer::OpenerTrainer(ActivityContext context, KnownOpener opener, std::optional<int> tries)
    : m_context(std::move(context))
    , m_known(std::move(opener))
    , m_triesLeft(tries)
{
}

Course::Preparation OpenerTrainer::next()
{
    if (m_triesLeft && --*m_triesLeft < 0)
        return {};
    const int skill = m_context.profile.learning.opener(m_known.key).skill;
    return [opener = m_known.opener, skill]() -> std::optional<Assignment> {
        const std::optional<Exercise> exercise = withWorkableBags(openerExercise(opener, tetrominoes()), freshSeed());
        if (!exercise)
            return std::nullopt;
        const qreal strength = 1 - static_cast<qreal>(skill) / OpenerRecord::kFullSkill;
        return Assignment{{{}, toQString(opener.name), toQString(opener.purpose), {}, *exercise},
                          strength > 0 ? tr("Follow the outlines, which fade as you succeed")
                                       : tr("Build it from memory"),
                          false,
                          strength};
    };
}

Feedback OpenerTrainer::judge(const Attempt& attempt)
{
    if (attempt.triesBefore == 0)
        m_context.profile.learning.countOpenerTry(m_known.key, attempt.isClean(), m_context.today());
    if (attempt.isMet())
        return {Feedback::Then::GoOn, tr("Well built!")};
    const bool isAstray = attempt.game.field().goalProgress().value().miss() == Miss::OutsideOutline;
    return {Feedback::Then::Retry,
            isAstray ? tr("This opener has no piece there. Here are the same bags again.") : QString()};
}

QString OpenerTrainer::standing() const
{
    const OpenerRecord record = m_context.profile.learning.opener(m_known.key);
    return tr("Built: %L1 of %L2").arg(record.successes).arg(record.tries);
}

OpenerQuiz::OpenerQuiz(const Profile& profile)
{
    for (const KnownOpener& known : KnownOpener::all(profile)) {
        const bool isPlayers = !known.path.isEmpty() || profile.learning.opener(known.key).tries > 0;
        if (isPlayers && known.opener.diagrams.front().base == Stack())
            m_openers.push_back(known.opener);
    }
    // With only one, there would be nothing to choose.
    m_hasOwnChoice = m_openers.size() > 1;
    if (!m_hasOwnChoice)
        m_openers = bundledOpenerBook();
}

Course::Preparation OpenerQuiz::next()
{
    const QString text = m_hasOwnChoice
        ? tr("Your openers: %1.").arg(namesOf(m_openers, [](const Opener& /*opener*/) { return true; }))
        : tr("Until you have trained two openers, any from the library will do.");
    return [openers = m_openers, text]() -> std::optional<Assignment> {
        const std::optional<Exercise> exercise =
            withWorkableBags(firstBagExercise(openers, tetrominoes()), freshSeed());
        if (!exercise)
            return std::nullopt;
        const auto fits = [&](const Opener& opener) {
            Exercise single = firstBagExercise({&opener, 1}, tetrominoes());
            single.setup.seed = exercise->setup.seed;
            return solve(single).has_value();
        };
        return Assignment{{{},
                           tr("Which opener fits this bag?"),
                           text,
                           tr("This bag suits %1.").arg(namesOf(openers, fits)),
                           *exercise},
                          tr("Build the first bag of one that does")};
    };
}

Feedback OpenerQuiz::judge(const Attempt& attempt)
{
    count(attempt);
    if (!attempt.isMet())
        return {Feedback::Then::Retry,
                attempt.game.status() == Status::Lost ? tr("None of these openers has a piece there.") : QString()};
    return {Feedback::Then::WaitToGoOn, tr("Well built!") + u' ' + attempt.assignment.lesson.hint};
}

QString OpenerQuiz::standing() const
{
    return OpenerTrainer::tr("Built: %L1 of %L2").arg(m_successes).arg(m_tries);
}

void OpenerQuiz::count(const Attempt& attempt)
{
    m_tries += attempt.triesBefore == 0 ? 1 : 0;
    m_successes += attempt.isClean() ? 1 : 0;
}

} // namespace stackwell
