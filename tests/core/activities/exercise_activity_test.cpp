#include "bot_games.h"
#include "bundled_shapes.h"
#include "drill_course.h"
#include "due_course.h"
#include "exercise_activity.h"
#include "key_script.h"
#include "lesson_course.h"
#include "mistake_course.h"
#include "opener_courses.h"
#include "puzzle_courses.h"
#include "review.h"
#include "running_copy.h"
#include "scenario.h"
#include "setup_format.h"
#include "suite.h"

#include <QTest>

namespace stackwell {

class ExerciseActivityTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_copy = std::make_unique<RunningCopy>(*m_sandbox);
    }

    void cleanup() { m_copy.reset(); }

    void aLessonIsShownThenOutlinedThenPlayedAlone()
    {
        begin<LessonCourse>(profile(), Chapter::bundled(0), 0);
        QCOMPARE(activity().stage(), Stage::Watching);
        goOn();
        QCOMPARE(textOf(activity().outlines().at(0).cells), "(1,0) (2,0) (3,0) (4,0)");
        playSolution();
        QCOMPARE(profile().learning.starsOf("move-and-drop"), 1);
        goOn();
        QVERIFY(activity().stage() == Stage::Playing && activity().outlines().empty());
        playSolution();
        QCOMPARE(profile().learning.starsOf("move-and-drop"), 3);
        goOn();
        QCOMPARE(activity().assignment().value().lesson.id, "turn");
    }

    void aMissSaysWhyAndHelpCostsStars()
    {
        begin<LessonCourse>(profile(), pack("queue = I\ngoal = quad\n" + QString("XXXXXXXXX.\n").repeated(4)), 0);
        m_copy->tap(Action::HardDrop);
        QCOMPARE(activity().stage(), Stage::Missed);
        goOn();
        QCOMPARE(m_copy->model().game().tally().pieces, 0);
        QVERIFY(activity().feedback().text.contains("Quads: 0 of 1"));
        activity().hint();
        QCOMPARE(textOf(activity().outlines().at(0).cells), "(9,0) (9,1) (9,2) (9,3)");
        activity().hint();
        QCOMPARE(activity().stage(), Stage::Watching);
        goOn();
        playSolution();
        QCOMPARE(activity().feedback().stars, 1);
        activity().retry();
        waitUntilReady();
        playSolution();
        QCOMPARE(activity().feedback().stars, 3);
    }

    void aMissShowsItsHolesUntilTheNextTry()
    {
        begin<LessonCourse>(profile(), pack("queue = OO\ngoal = place 2, no_holes\nXXXXX.XXXX\nXXXXX.XXXX"), 0);
        m_copy->tap(Action::HardDrop);
        QCOMPARE(textOf(activity().faultyCells()), "(5,0) (5,1)");
        goOn();
        QVERIFY(activity().faultyCells().empty());
        m_copy->tap(Action::Left);
        QCOMPARE(activity().feedback().text, "That covered an empty cell.");
        m_copy->tap(Action::HardDrop);
        QCOMPARE(activity().feedback().text, "");
    }

    void aMissBesideTheOutlineIsCalledSo()
    {
        begin<LessonCourse>(profile(), Chapter::bundled(0), 0);
        goOn();
        m_copy->tap(Action::HardDrop);
        QCOMPARE(activity().feedback().text,
                 "A piece did not land in its outline. No row was filled from wall to wall.");
    }

    void anyLineThatMeetsTheGoalPasses()
    {
        begin<LessonCourse>(profile(), pack("queue = O\ngoal = place 1\noo........\noo........"), 0);
        goOn();
        m_copy->tap(Action::HardDrop);
        QCOMPARE(activity().stage(), Stage::Solved);
    }

    void onlyTheFirstTryAtAPuzzleIsRated()
    {
        begin<RatedPuzzles>(profile());
        m_copy->tap(Action::HardDrop);
        activity().retry();
        const double afterMiss = profile().learning.puzzles().rating.value;
        QCOMPARE_LT(afterMiss, Rating().value);
        playSolution();
        QCOMPARE(profile().learning.puzzles().rating.value, afterMiss);
        goOn();
        playSolution();
        QCOMPARE_GT(profile().learning.puzzles().rating.value, afterMiss);
    }

    void givingUpShowsTheSolutionAndCountsOnce()
    {
        begin<RatedPuzzles>(profile());
        activity().skip();
        QCOMPARE(activity().stage(), Stage::Watching);
        const double afterGivingUp = profile().learning.puzzles().rating.value;
        QCOMPARE_LT(afterGivingUp, Rating().value);
        activity().skip();
        waitUntilReady();
        QCOMPARE(activity().stage(), Stage::Playing);
        QCOMPARE(profile().learning.puzzles().rating.value, afterGivingUp);
    }

    void aRushEndsAfterThreeMinutes()
    {
        begin<PuzzleRush>(profile());
        QVERIFY(!activity().offersHelp());
        playSolution();
        goOn();
        m_copy->pass(3min);
        goOn();
        QCOMPARE(activity().stage(), Stage::Finished);
        QCOMPARE(profile().learning.puzzles().bestRush, 1);
    }

    void anOpenersOutlinesFadeWithEachSuccess()
    {
        begin<OpenerTrainer>(m_copy->context, KnownOpener::all(profile()).first());
        QCOMPARE(activity().outlines().at(0).strength, 1.0);
        playSolution();
        QCOMPARE_GT(m_copy->model().game().tally().pieces, 7);
        goOn();
        QCOMPARE_LT(activity().outlines().at(0).strength, 1.0);
        QCOMPARE(activity().course().standing(), "Built: 1 of 1");
    }

    void theQuizAsksForTheOpenersThatWereTrained()
    {
        for (const QString& key : QStringList{"mko", "grace"})
            profile().learning.countOpenerTry(key, true, m_copy->context.today());
        begin<OpenerQuiz>(profile());
        playSolution();
        QCOMPARE(activity().assignment().value().lesson.text, "Your openers: MKO Stacking and Grace System.");
        QVERIFY(activity().feedback().text.contains("This bag suits"));
    }

    void aDrillIsResetAndCounted()
    {
        begin<DrillCourse>(pack("queue = I\ngoal = lines 1\nXXX....XXX").pack.lessons.first());
        m_copy->tap(Action::HardDrop);
        goOn();
        m_copy->tap(Action::Left);
        m_copy->tap(Action::HardDrop);
        QCOMPARE(activity().course().standing(), "Solved: 1 of 2 (50%)");
    }

    void aReviewedMistakeComesBackMirrored()
    {
        const Timeline game(
            drawnGame("mode=ultra queue=IOSZSZ board=JJJJJJJJJ.*6", "IIII/./././././. ....OO/....OO/./././././."));
        profile().mistakes.add(puzzlesFrom(reviewGame(game, {}).value(), game, 5, tetrominoes()),
                               m_copy->context.today());
        QCOMPARE(DueCourse::countDue(m_copy->context), 1);
        begin<DueCourse>(m_copy->context);
        QCOMPARE(activity().assignment().value().lesson.text, "This was piece 1 of a game that you reviewed.");
        playSolution();
        QVERIFY(m_copy->leave());
        profile().flush();

        m_copy = std::make_unique<RunningCopy>(*m_sandbox);
        begin<MistakeCourse>(m_copy->context);
        QCOMPARE(activity().stage(), Stage::Finished);
        m_copy->clock.sleep(24h);
        begin<MistakeCourse>(m_copy->context);
        QVERIFY(factsOf(m_copy->model().game(), "board=").startsWith("board=.LLLLLLLLL"));
    }

private:
    using Stage = ExerciseActivity::Stage;

    /// The sanitizers make a search many times slower.
    static constexpr int kPatienceMs = 60'000;

    static Chapter pack(const QString& lesson) { return Chapter::own({"a.pack", *parsePack("[a]\n" + lesson)}); }

    Profile& profile() { return m_copy->profile; }
    ExerciseActivity& activity() { return m_copy->doing<ExerciseActivity>(); }
    void waitUntilReady() { QTRY_VERIFY_WITH_TIMEOUT(activity().stage() != Stage::Preparing, kPatienceMs); }

    template<typename SomeCourse, typename... Arguments>
    void begin(Arguments&&... arguments)
    {

        QVERIFY(m_copy->open(std::make_unique<ExerciseActivity>(
            m_copy->context, std::make_unique<SomeCourse>(std::forward<Arguments>(arguments)...))));
        waitUntilReady();
    }

    void goOn()
    {
        activity().proceed();
        waitUntilReady();
    }

    void playSolution()
    {
        const Exercise exercise = activity().assignment().value().lesson.exercise;
        const Recording shown = demonstrationOf(exercise.setup, solve(exercise).value());
        m_copy->model().setHandling(shown.wells.front().handling);
        m_copy->perform(shown);
        QCOMPARE(activity().stage(), Stage::Solved);
    }

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<RunningCopy> m_copy;
};

REGISTER_SUITE(ExerciseActivityTest)

} // namespace stackwell

#include "exercise_activity_test.moc"
