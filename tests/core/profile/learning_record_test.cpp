#include "profile.h"
#include "sandbox.h"
#include "suite.h"

#include <QTest>

namespace stackwell {

class LearningRecordTest : public QObject {
    Q_OBJECT

private slots:
    /// The example in Glickman's description of Glicko-2.
    void theRatingFollowsGlicko2()
    {
        const Rating rating = Rating{1500, 200, 0.06}.after(
            std::array{Rating::Game{1400, 30, 1}, Rating::Game{1550, 100, 0}, Rating::Game{1700, 300, 0}});
        QCOMPARE_LT(std::abs(rating.value - 1464.06), 0.02);
        QCOMPARE_LT(std::abs(rating.deviation - 151.52), 0.02);
        QCOMPARE_LT(std::abs(rating.volatility - 0.05999), 0.00001);
    }

    void whatGoesWellComesBackLaterUntilItIsLearnt()
    {
        QDate day(2027, 1, 1);
        SpacedSchedule schedule;
        for (const int gap : {1, 3, 7, 16, 35}) {
            schedule = schedule.after(true, day).after(true, day);
            day = day.addDays(gap);
            QVERIFY(!schedule.isDue(day.addDays(-1)) && schedule.isDue(day));
        }
        QVERIFY(schedule.after(true, day).isLearnt());
        QCOMPARE(schedule.after(false, day).passes, 0);
        QVERIFY(schedule.after(false, day).isDue(day.addDays(1)));
    }

    void twoCopiesBothKeepTheirProgress()
    {
        const Sandbox sandbox;
        const QDate day(2027, 1, 1);
        {
            Profile one(sandbox.paths());
            Profile other(sandbox.paths());
            QVERIFY(!one.learning.hasStars() && !other.learning.hasStars());
            one.learning.award("turn", 3);
            one.learning.countOpenerTry("tki", true, day);
            one.learning.ratePuzzle(1000, true);
            one.flush();
            other.learning.award("turn", 1);
            other.learning.countOpenerTry("tki", false, day);
            other.learning.countRush(7);
            other.flush();
        }
        const Profile later(sandbox.paths());
        QCOMPARE(later.learning.starsOf("turn"), 3);
        QCOMPARE(later.learning.opener("tki").tries, 2);
        QCOMPARE(later.learning.opener("tki").successes, 1);
        QCOMPARE(later.learning.puzzles().bestRush, 7);
        QCOMPARE_GT(later.learning.puzzles().rating.value, 1100);
    }

    void aMissedDayEndsTheDailyStreak()
    {
        const Sandbox sandbox;
        Profile profile(sandbox.paths());
        for (const auto& [day, streak] : {std::pair(1, 1), {2, 2}, {2, 2}, {3, 3}, {5, 1}}) {
            profile.learning.countDaily({2027, 1, day});
            QCOMPARE(profile.learning.puzzles().dailyStreak, streak);
        }
    }
};

REGISTER_SUITE(LearningRecordTest)

} // namespace stackwell

#include "learning_record_test.moc"
