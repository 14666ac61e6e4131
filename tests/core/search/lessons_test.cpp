#include "bundled_lessons.h"
#include "solving.h"
#include "suite.h"

#include <QSet>
#include <QTest>

namespace stackwell {

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void thereAreEightChaptersWithSixtyFixedPositions()
    {
        QSet<QString> fixed;
        QSet<Habit> habits;
        for (const Pack& chapter : bundledChapters()) {
            for (const Lesson& lesson : chapter.lessons) {
                QVERIFY2(!lesson.text.isEmpty() && !fixed.contains(lesson.id), qPrintable(lesson.id));
                if (lesson.exercise.isFixed())
                    fixed.insert(lesson.id);
                habits.unite({lesson.habits.begin(), lesson.habits.end()});
            }
        }
        QCOMPARE(bundledChapters().size(), 8);
        QCOMPARE_GE(fixed.size(), 60);
        QCOMPARE(habits.size(), static_cast<int>(Habit::Finesse) + 1);
    }

    void everyExerciseIsSolvedUnderTheRealRules_data()
    {
        QTest::addColumn<int>("chapter");
        QTest::addColumn<int>("index");
        for (int chapter = 0; chapter < bundledChapters().size(); ++chapter) {
            for (int index = 0; const Lesson& lesson : bundledChapters()[chapter].lessons)
                QTest::newRow(qPrintable(lesson.id)) << chapter << index++;
        }
    }

    void everyExerciseIsSolvedUnderTheRealRules()
    {
        QFETCH(const int, chapter);
        QFETCH(const int, index);
        const Lesson& lesson = bundledChapters()[chapter].lessons[index];
        for (const Exercise& exercise : {lesson.exercise, lesson.exercise.mirrored()}) {
            const std::optional<Solution> solution = solve(exercise);
            QVERIFY(solution);
            QVERIFY(meetsGoal(exercise.setup, solution.value()));
            QCOMPARE(replay(demonstrationOf(exercise.setup, solution.value())).status(), Status::Won);
            if (!lesson.mirrorsSecondTry)
                break;
        }
    }
};

REGISTER_SUITE(LessonsTest)

} // namespace stackwell

#include "lessons_test.moc"
