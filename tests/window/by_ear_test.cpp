#include "accessibility.h"
#include "exercise_activity.h"
#include "lesson_course.h"
#include "names.h"
#include "well_words.h"
#include "window_suite.h"

#include <QSignalSpy>

namespace stackwell {

class ByEarTest : public WindowSuite {
    Q_OBJECT

    /// What the screen reader is told after that key.
    QString heardAfter(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QCoreApplication::processEvents();
        QSignalSpy spoken(&Announcer::of(app().window), &Announcer::announced);
        app().type(key, modifiers);
        return !spoken.isEmpty() || spoken.wait() ? spoken.last().first().toString() : QString();
    }

private slots:
    void theKeysDescribeTheWell()
    {
        app().start("mode=practice queue=TIOLJSZ board=XX......../X.XX...XXX");
        QCOMPARE(heardAfter(Qt::Key_1), "T, columns 4 to 6. At its bottom, columns 4 to 6. Above that, column 5.");
        QCOMPARE(heardAfter(Qt::Key_2),
                 "It would land here: Row 3, column 5. Row 2, columns 4 to 6. Leaves 2 hole(s).");
        QCOMPARE(heardAfter(Qt::Key_3),
                 "Height 2 in columns 1 to 2. Height 1 in columns 3 to 4. Height 0 in columns 5 to 7. Height 1 in "
                 "columns 8 to 10.");
        QCOMPARE(heardAfter(Qt::Key_4), "These cells are empty: Row 2, columns 3 to 10. Row 1, columns 2, 5 to 7.");
        QCOMPARE(heardAfter(Qt::Key_5), "Next: I, O, L, J, S. Hold is empty. 0 row(s) cleared.");
    }

    void theFirstLessonCanBeFollowedByWhatIsSaid()
    {
        QVERIFY(heardAfter(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier).contains("3: Say the heights"));
        QSignalSpy spoken(&Announcer::of(app().window), &Announcer::announced);
        app().window.navigator().learn(std::make_unique<LessonCourse>(app().profile, Chapter::bundled(0), 0));
        auto& lesson = app().doing<ExerciseActivity>();
        QTRY_VERIFY(lesson.stage() != ExerciseActivity::Stage::Preparing);
        QCOMPARE(lesson.stage(), ExerciseActivity::Stage::Watching);
        QVERIFY(heardAfter(Qt::Key_3).contains("Height 0 in columns 2 to 5."));
        QTRY_VERIFY(!spoken.isEmpty() && spoken.last().first().toString().contains("I, columns 4 to 7. Leaves"));
        QVERIFY(std::ranges::any_of(
            spoken, [](const QVariantList& it) { return it.first().toString().contains("A full row disappears."); }));
        QVERIFY(heardAfter(Qt::Key_2).endsWith("The outline is here: Row 1, columns 2 to 5."));
        QCOMPARE(heardAfter(Qt::Key_Left), "columns 3 to 6. Leaves 3 hole(s).");
        QCOMPARE(heardAfter(Qt::Key_Left), "columns 2 to 5. On the outline. Clears 1 row(s).");
        QCOMPARE(heardAfter(Qt::Key_Space), "Good!");
        QCOMPARE(lesson.stage(), ExerciseActivity::Stage::Solved);

        while (lesson.stage() != ExerciseActivity::Stage::Finished) {
            lesson.skip();
            QTRY_VERIFY(lesson.stage() != ExerciseActivity::Stage::Preparing);
        }
        QTRY_VERIFY(spoken.last().first().toString().endsWith("(Enter)"));
    }

    void homeSaysHowToPlayByEarUntilThatIsOn()
    {
        const auto firstCard = [this] { return app().part<CardList>().cards().first()->accessibleDescription(); };
        QVERIFY(firstCard().endsWith("To play without sight, press Ctrl+Shift+E."));
        app().type(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(!firstCard().contains("without sight"));
    }

    void aMissedLessonSaysThatItStartsAgain()
    {
        app().window.navigator().learn(std::make_unique<LessonCourse>(app().profile, Chapter::bundled(0), 0));
        auto& lesson = app().doing<ExerciseActivity>();
        QTRY_COMPARE(lesson.stage(), ExerciseActivity::Stage::Watching);
        lesson.proceed();
        QVERIFY(heardAfter(Qt::Key_Space).endsWith("The exercise starts again."));
    }

    void aSoftDropSaysHowLowThePieceIs()
    {
        app().profile.preferences.set(pref::kPlaysByEar, true);
        app().start("mode=zen queue=TO");
        QVERIFY(heardAfter(Qt::Key_Left).contains("columns 3 to 5."));
        QCOMPARE(heardAfter(Qt::Key_Down), "Row 19, columns 3 to 5.");
        QCOMPARE(heardAfter(Qt::Key_Down), "Row 18, columns 3 to 5.");
    }

    void practiceTellsOfHintsAndOfUndo()
    {
        app().start("mode=practice queue=OISZSZ board=XXXXXXXXX.*4");
        const Game& game = app().model().game();
        QVERIFY(WellWords::landing(game, {{0, 4}, {1, 4}, {0, 5}, {1, 5}}).contains("Fits. The outline is here:"));
        QVERIFY(WellWords::landing(game, {{9, 0}, {9, 1}, {9, 2}, {9, 3}}).contains("Fits. Hold first. The outline"));
        QVERIFY(heardAfter(Qt::Key_H).contains("The outline is here: Row "));
        app().tap(Action::HardDrop);
        QCOMPARE(heardAfter(Qt::Key_U), "Undo");
    }

    void inZenThePiecesWaitAndAPauseHidesTheStack()
    {
        app().profile.preferences.set(pref::kPlaysByEar, true);
        app().start("mode=zen queue=IO board=XXX....XXX*2");
        const QString before = app().facts("y");
        app().pass(50s);
        QCOMPARE(app().facts("y"), before);
        QCOMPARE(heardAfter(Qt::Key_Space), "1 row(s) cleared. O, columns 5 to 6. Fits.");

        app().model().pause();
        QVERIFY(!app().window.navigator().stateOf(Command::SayHeights).isEnabled);
        const GameId saved = app().model().gameId();
        QVERIFY(app().leave() && app().continueGame(saved));
        QCOMPARE(app().model().game().setup().fallInterval, 60s);
        QVERIFY(Names::optionsOf(app().model().game().setup()).contains("60 s a row"));
    }
};

REGISTER_SUITE(ByEarTest)

} // namespace stackwell

#include "by_ear_test.moc"
