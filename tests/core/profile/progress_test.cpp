#include "profile.h"
#include "safe_files.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"

#include <QTest>

namespace stackwell {

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void twoCopiesKeepEachOthersCounts()
    {
        const Sandbox sandbox;
        const ShapeSet shapes = setupFrom("").shapes;
        {
            Profile first(sandbox.paths());
            Profile second(sandbox.paths());
            QCOMPARE(first.progress.versusRecord(3).won + second.progress.versusRecord(3).won, 0);
            for (Profile* copy : {&first, &second, &first})
                copy->progress.countMatch(3, Progress::Outcome::Won);
            second.progress.countMatch(3, Progress::Outcome::Lost);
            first.progress.changeMisses(shapes, {}, {{"a", 2}, {"b", 1}});
            second.progress.changeMisses(shapes, {}, {{"c", 1}});
            first.progress.changeMisses(shapes, {{"a", 2}, {"b", 1}}, {{"a", 1}});
        }
        Profile later(sandbox.paths());
        QVERIFY(later.progress.versusRecord(3) == VersusRecord({3, 1}));
        QCOMPARE(later.progress.misses(shapes), Counts({{"a", 1}, {"c", 1}}));
    }

    /// If either waited for the lock, it would give up after ten seconds and the result would not be written.
    void aLockedFileDelaysNeitherAScoreNorACount()
    {
        const Sandbox sandbox;
        Profile profile(sandbox.paths());
        {
            const auto ofScores = lockAgainstOtherCopies(sandbox.paths().scoresFile(), 0ms);
            const auto ofProgress = lockAgainstOtherCopies(sandbox.paths().progressFile(), 0ms);
            QVERIFY(ofScores && ofProgress);
            profile.scores.add(finishedMarathon(1, 5));
            profile.scores.rename(GameId{1}, "Zoë");
            profile.progress.countMatch(1, Progress::Outcome::Won);
            QCOMPARE(profile.scores.book().best(marathonTable()).value().name, "Zoë");
            QCOMPARE(profile.progress.versusRecord(1).won, 1);
            QVERIFY(!QFile::exists(sandbox.paths().scoresFile()));
        }
        QTRY_VERIFY(profile.scores.isAllWritten() && profile.progress.isAllWritten());
        QCOMPARE(Profile(sandbox.paths()).scores.book().best(marathonTable()).value().name, "Zoë");
        QCOMPARE(profile.progress.versusRecord(1).won, 1);
        QCOMPARE(profile.notices.unread(), QStringList());
    }

    void aBadCountIsNamedAndTheOthersAreKept()
    {
        const Sandbox sandbox;
        writeBytes(sandbox.paths().progressFile(),
                   "[Versus_Record]\r\nwon_1 = 4\r\nlost_1=many\r\n[later]\r\nkey=kept\r\n");
        Profile profile(sandbox.paths());
        profile.progress.countMatch(1, Progress::Outcome::Lost);
        QVERIFY(!profile.flush());
        QVERIFY(profile.progress.versusRecord(1) == VersusRecord({4, 1}));
        QVERIFY(profile.notices.unread().join("").contains("line 3"));
        QVERIFY(bytesOf(sandbox.paths().progressFile()).contains("key=kept"));
    }
};

REGISTER_SUITE(ProgressTest)

} // namespace stackwell

#include "progress_test.moc"
