#include "bot_games.h"
#include "insights_activity.h"
#include "numbers.h"
#include "other_replays.h"
#include "practice_activity.h"
#include "recording_format.h"
#include "review_screen.h"
#include "window_suite.h"

#include <QTest>
#include <QTreeView>

namespace stackwell {

class ReviewScreenTest : public WindowSuite {
    Q_OBJECT

private slots:
    void theFirstMistakeShowsAndBothLinesAreSteppedThrough()
    {
        review(missedQuad());
        QVERIFY(says("Piece 1: Mistake") && says("A quad was there") && says("To work on: Wasting the well"));
        QCOMPARE(textOf(board().target()), "(0,6) (1,6) (2,6) (3,6)");
        RunningWindow::type(Qt::Key_Right);
        QCOMPARE(facts("pieces lines"), "pieces=1 lines=0");
        RunningWindow::type(Qt::Key_Space);
        QCOMPARE(textOf(board().target()), "(9,0) (9,1) (9,2) (9,3)");
        RunningWindow::type(Qt::Key_Right);
        QCOMPARE(facts("pieces lines"), "pieces=1 lines=4");
        QVERIFY(says("1 of 1 · Quad"));
        clickButton(app().window, "Take Over");
        QVERIFY(app().isDoing<PracticeActivity>());
        QCOMPARE(app().facts("pieces shape"), "pieces=0 shape=I");
    }

    void theListLeadsToEveryMove()
    {
        review(missedQuad());
        clickButton(app().window, "Show All");
        QCOMPARE(app().part<ReviewScreen>().findChild<QTreeView*>()->model()->rowCount(), 2);
        RunningWindow::type(Qt::Key_Down);
        QCOMPARE(activity().current(), 1U);
        QCOMPARE(facts("shape"), "shape=O");
    }

    void aMoveThatIsTriedIsJudged()
    {
        review(missedQuad());
        RunningWindow::type(Qt::Key_Return);
        playQuad();
        QTRY_VERIFY(says("Your try: Best"));
        RunningWindow::type(Qt::Key_Return);
        RunningWindow::type(Qt::Key_Escape);
        QVERIFY(says("Piece 1: Mistake"));
        RunningWindow::type(Qt::Key_Escape);
        QVERIFY(!app().isDoing<ReviewActivity>());
    }

    void learningHidesTheAnswerUntilAGoodMoveIsPlayed()
    {
        review(missedQuad());
        RunningWindow::type(Qt::Key_L);
        QVERIFY(says("Mistake 1 of 1") && !says("quad") && board().line() == AnalysisBoard::Line::Played);
        RunningWindow::type(Qt::Key_Space);
        QTRY_VERIFY(says("Try again"));
        QCOMPARE(facts("pieces"), "pieces=0");
        playQuad();
        QTRY_VERIFY(says("You found 1 of 1"));
        RunningWindow::type(Qt::Key_Return);
        QVERIFY(!activity().quiz());

        clickButton(app().window, "Learn from Mistakes");
        clickButton(app().window, "Show Answer");
        QCOMPARE(textOf(board().target()), "(9,0) (9,1) (9,2) (9,3)");
        QVERIFY(says("You found 0 of 1"));
    }

    void insightsSumUpTheKeptGamesAndOpenAnExample()
    {
        Recording game = botGame("mode=ultra seed=3", 21, 160, 20);
        game.id = GameId{7};
        writeBytes(app().profile.replays.pathOf(game.id), encodeRecording(game, QDateTime::currentDateTime()));
        RunningWindow::type(Qt::Key_T, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(says("From 1 game"), kPatienceMs);
        const InsightCache::Insights stored = app().profile.insights.read();
        QVERIFY(stored.begin()->second == app().doing<InsightsActivity>().games().first().insight);
        clickButton(app().window, formatDate(QDateTime::currentDateTime()) + " · Piece 21");
        QTRY_VERIFY_WITH_TIMEOUT(activity().isFinished(), kPatienceMs);
        QCOMPARE(activity().current(), 20U);
        RunningWindow::type(Qt::Key_Escape);
        QVERIFY(app().isDoing<InsightsActivity>());
    }

    void insightsAskWhichSideOfAnImportIsThePlayers()
    {
        writeBytes(sandbox().pathOf("match.ttrm"), tetrioMatchOfTwoRounds());
        app().drop({sandbox().pathOf("match.ttrm")});
        QTRY_VERIFY(says("TETR.IO"));
        RunningWindow::type(Qt::Key_T, Qt::ControlModifier);
        QTRY_VERIFY(says("press This Is Me"));
    }

private:
    /// The sanitizers make a review many times slower.
    static constexpr int kPatienceMs = 60'000;

    static Recording missedQuad()
    {
        return drawnGame("mode=ultra queue=IOSZSZ board=JJJJJJJJJ.*6", "IIII/./././././. ....OO/....OO/./././././.");
    }

    void review(const Recording& game)
    {
        app().window.navigator().review(Timeline(game));
        QTRY_VERIFY_WITH_TIMEOUT(activity().isFinished(), kPatienceMs);
    }

    static void playQuad()
    {
        for (const Qt::Key key :
             {Qt::Key_Up, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Space})
            RunningWindow::type(key);
    }

    ReviewActivity& activity() { return app().doing<ReviewActivity>(); }
    AnalysisBoard& board() { return activity().board(); }
    QString facts(const QString& questions) { return factsOf(board().model().game(), questions); }
    bool says(const QString& text) { return textsIn(app().window).contains(text); }
};

REGISTER_SUITE(ReviewScreenTest)

} // namespace stackwell

#include "review_screen_test.moc"
