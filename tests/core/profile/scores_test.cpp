#include "high_scores.h"
#include "notices.h"
#include "player_name.h"
#include "preference_list.h"
#include "profile.h"
#include "random_play.h"
#include "sandbox.h"
#include "scenario.h"
#include "score_book.h"
#include "score_export.h"
#include "suite.h"

#include <QDir>
#include <QFile>
#include <QFileInfoList>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include <optional>
#include <tuple>

namespace stackwell {

class ScoresTest : public QObject {
    Q_OBJECT

private slots:
    void theBestHundredRankAndTheEarlierWinsATie()
    {
        ScoreBook book;
        for (quint64 id = 1; id <= 300; ++id)
            book.add(finishedMarathon(id, static_cast<Points>(300 - id) / 2));
        const QList<ScoreEntry> ranking = book.ranking(marathonTable());
        QCOMPARE(ranking.size(), 100);
        QCOMPARE(ranking[0].id, GameId{1});
        QCOMPARE(ranking[1].id, GameId{2});
        QCOMPARE(book.rankOf(marathonTable(), GameId{101}), std::nullopt);
        QCOMPARE(book.totals().games, 300);
    }

    void aGameCountsOnce()
    {
        ScoreBook book;
        book.add(finishedMarathon(1, 10));
        book.add(finishedMarathon(1, 10));
        QCOMPARE(book.ranking(marathonTable()).size(), 1);
        QCOMPARE(book.totals().games, 1);
    }

    void racesRankByTimeAndOnlyWhenFinished()
    {
        ScoreBook book;
        Setup setup = setupFrom("mode=sprint goal=20");
        for (const auto& [id, pieces, pace] : {std::tuple(1U, 200, 100ms), {2U, 200, 60ms}, {3U, 5, 10ms}})
            book.add(finishedGame(replay(steadyRecording(setup, pieces, pace)), GameId{id}, "Ada", {}));
        QCOMPARE(book.ranking(TableId(setup)).size(), 2);
        QCOMPARE(book.rankOf(TableId(setup), GameId{2}), 1);
    }

    void chosenPiecesEnterNoTable()
    {
        for (const char* words : {"seed=1", "queue=T", "board=X........."})
            QVERIFY(!finishedGame(newGame(words), {}, "Ada", {}).table);
    }

    void namesComeBackAsTyped_data()
    {
        QTest::addColumn<QString>("inCsv");
        for (const char* name : {"Zoë", "李雷", "<b>x", "a/b\\c", "%1 & 100%", "[x]=y"})
            QTest::newRow(name) << name;
        QTest::newRow("Lee, Jo") << "\"Lee, Jo\"";
        QTest::newRow("a;b") << "\"a;b\"";
        QTest::newRow("a;\"b") << R"("a;""b")";
        QTest::newRow("@Invalid()") << "'@Invalid()";
        QTest::newRow("=1+1") << "'=1+1";
    }
    void namesComeBackAsTyped()
    {
        QFETCH(const QString, inCsv);
        const QString name = QTest::currentDataTag();
        const Sandbox sandbox;
        {
            Profile profile(sandbox.paths());
            QVERIFY(addAndWait(profile, finishedMarathon(1, 9'876'543'210, name)));
            profile.preferences.set(pref::kPlayerName, name);
        }
        Profile profile(sandbox.paths());
        QVERIFY(profile.scores.book().best(marathonTable()) == finishedMarathon(1, 9'876'543'210, name).entry);
        QCOMPARE(profile.preferences.playerName(), name);
        QVERIFY(QString(scoresAsCsv(profile.scores.book(), {marathonTable()}))
                    .contains("marathon,1," + inCsv + ",9876543210,"));
        QCOMPARE(QJsonDocument::fromJson(scoresAsJson(profile.scores.book()))[0]["name"].toString(), name);
        QCOMPARE(profile.notices.unread(), QStringList());
    }

    void aNameIsCutBetweenCharacters()
    {
        const QString accented = "e\u0301";
        QCOMPARE(limitedPlayerName(accented.repeated(40)), accented.repeated(32));
    }

    void aDamagedFileIsSetAsideAndToldOnce()
    {
        const Sandbox sandbox;
        const QString path = sandbox.paths().scoresFile();
        const QByteArray damaged =
            bytesOf(samplePath("v1/scores.ini")) + "\x01garbled\n[marathon]\n00000000000000ff=Cut, 12";
        writeBytes(path, damaged);
        for (const int notices : {1, 0}) {
            Profile profile(sandbox.paths());
            QCOMPARE(profile.scores.book().ranking(marathonTable()).size(), 2);
            QCOMPARE(profile.notices.unread().size(), notices);
        }
        QVERIFY(addAndWait(sandbox, finishedMarathon(9, 1)));
        const QFileInfoList copies = QDir(sandbox.paths().configFolder).entryInfoList({"*.damaged-*"});
        QCOMPARE(copies.size(), 1);
        QCOMPARE(bytesOf(copies[0].filePath()), damaged);
        QCOMPARE(Profile(sandbox.paths()).scores.book().ranking(marathonTable()).size(), 3);
    }

    void aNewerFileIsLeftUntouched()
    {
        const Sandbox sandbox;
        const QByteArray newer = "[General]\nversion=2\n";
        writeBytes(sandbox.paths().scoresFile(), newer);
        Profile profile(sandbox.paths());
        QVERIFY(!addAndWait(profile, finishedMarathon(1, 5)));
        QCOMPARE(bytesOf(sandbox.paths().scoresFile()), newer);
        QVERIFY(profile.notices.unread().join("").contains("newer version"));
    }

    void eachResultThatIsNotStoredIsTold()
    {
        const Sandbox sandbox;
        Profile profile(sandbox.paths());
        for (const quint64 id : {1U, 4U}) {
            QVERIFY(addAndWait(profile, finishedMarathon(id, 5)));
            QVERIFY(QDir().rename(sandbox.pathOf("config"), sandbox.pathOf("aside")));
            writeBytes(sandbox.pathOf("config"), "a file where the folder should be");
            QVERIFY(!addAndWait(profile, finishedMarathon(id + 1, 5)));
            QCOMPARE(profile.notices.unread().size(), 1);
            profile.notices.dismissOldest();
            QVERIFY(!addAndWait(profile, finishedMarathon(id + 2, 5)));
            QCOMPARE(profile.notices.unread().size(), 1);
            QVERIFY(QFile::remove(sandbox.pathOf("config"))
                    && QDir().rename(sandbox.pathOf("aside"), sandbox.pathOf("config")));
        }
    }

    void aFailedWriteIsToldOnceAndTriedAgain()
    {
        const Sandbox sandbox;
        writeBytes(sandbox.pathOf("config"), "a file where the folder should be");
        Profile profile(sandbox.paths());
        QVERIFY(!addAndWait(profile, finishedMarathon(1, 5)));
        QVERIFY(!addAndWait(profile, finishedMarathon(2, 5)));
        QCOMPARE(profile.notices.unread().size(), 1);
        QCOMPARE(profile.scores.book().ranking(marathonTable()).size(), 2);
        QFile::remove(sandbox.pathOf("config"));
        QVERIFY(addAndWait(profile, finishedMarathon(3, 5)));
        QCOMPARE(profile.notices.unread(), QStringList());
        QCOMPARE(Profile(sandbox.paths()).scores.book().ranking(marathonTable()).size(), 3);
    }

    void version1Opens()
    {
        Notices notices;
        HighScores scores(samplePath("v1/scores.ini"), notices);
        QCOMPARE(scoresAsCsv(scores.book(), scores.book().tables().keys()),
                 "table,rank,name,score,lines,level,time_ms,date\r\n"
                 "marathon,1,\"Lee, Jo\",48210,61,7,312500,2026-03-02T19:00:00Z\r\n"
                 "marathon,2,Zoë,900,4,1,45000,2026-03-01T18:30:00Z\r\n"
                 "sprint_goal-20,1,李雷,3100,20,1,41237,2026-03-03T08:00:00Z\r\n");
        QVERIFY(scores.book().totals() == Totals({4, 260, 88, 410000}));
        QCOMPARE(notices.unread(), QStringList());
    }
};

REGISTER_SUITE(ScoresTest)

} // namespace stackwell

#include "scores_test.moc"
