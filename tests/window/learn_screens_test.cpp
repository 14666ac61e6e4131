#include "bot_games.h"
#include "drill_dialog.h"
#include "exercise_activity.h"
#include "fumen_opener_dialog.h"
#include "openers_screen.h"
#include "practice_activity.h"
#include "review_activity.h"
#include "suite.h"
#include "window_suite.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>
#include <QTest>
#include <QTreeView>

namespace stackwell {

class LearnScreensTest : public WindowSuite {
    Q_OBJECT

private slots:
    void theFirstLessonIsOfferedUntilItIsBegun()
    {
        app().openCard("New here?");
        waitFor(Stage::Watching);
        clickButton(app().window, "Try It");
        RunningWindow::type(Qt::Key_Space);
        QCOMPARE(activity().stage(), Stage::Missed);
        RunningWindow::type(Qt::Key_F5);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Space})
            RunningWindow::type(key);
        QVERIFY(says("Good!"));
        relaunch();
        for (const GameCard* card : app().part<CardList>().cards())
            QVERIFY(card->cardText().title != "New here?");
        app().openCard("Turn");
        waitFor(Stage::Watching);
        clickButton(app().window, "Try It");
        QVERIFY(says("Keys: → · ↑ · Space"));
    }

    void everyCardBehindLearnOpensAndLeadsBack_data()
    {
        QTest::addColumn<QString>("says");
        QTest::newRow("Lessons/Expert/") << "Expert";
        QTest::newRow("Puzzles/Rated Puzzles") << "Your rating: about 1000";
        QTest::newRow("Puzzles/Daily Puzzle") << "Rated";
        QTest::newRow("Puzzles/Puzzle Rush") << "Solved: 0";
        QTest::newRow("Puzzles/Your Mistakes") << "Review a game";
        QTest::newRow("Puzzles/Combo") << "Make a combo";
        QTest::newRow("Openers/") << "Built: 0 of 0";
        QTest::newRow("Ten Minutes") << "10 minute";
    }

    void everyCardBehindLearnOpensAndLeadsBack()
    {
        QFETCH(const QString, says);
        app().openCard("Learn");
        for (const QString& title : QString(QTest::currentDataTag()).split('/'))
            title.isEmpty() ? RunningWindow::type(Qt::Key_Return) : app().openCard(title);
        QTRY_VERIFY_WITH_TIMEOUT(activity().stage() != Stage::Preparing, kPatienceMs);
        QVERIFY2(textsIn(app().window).contains(says), qPrintable(textsIn(app().window)));
        RunningWindow::type(Qt::Key_Escape);
        QVERIFY(!app().isDoing<ExerciseActivity>());
    }

    void aTypedBagNarrowsTheOpeners()
    {
        app().openCard("Learn");
        app().openCard("Openers");
        const QAbstractItemModel& rows = *app().part<OpenersScreen>().findChild<QTreeView*>()->model();
        QCOMPARE(rows.index(0, 0).data(), "TKI");
        QTest::keyClicks(app().part<OpenersScreen>().findChild<QLineEdit*>(), "sztolji");
        QVERIFY(rows.rowCount() > 0 && rows.index(0, 0).data() != "TKI");
    }

    void aFumenIsKeptAsAnOpener()
    {
        FumenPage page;
        std::fill_n(page.field.rows.front().begin(), 4, FumenCell::I);
        QGuiApplication::clipboard()->setText(*encodeFumen({page}));
        app().openCard("Learn");
        app().openCard("Openers");
        answerWith("OK");
        clickButton(app().window, "Add…");
        QVERIFY(says("My opener"));
        QCOMPARE(app().profile.openers.entries().size(), 1);
    }

    void aDrillIsSharedAsText()
    {
        app().start("mode=practice board=XXX....XXX");
        inNextDialog([](QWidget& dialog) {
            dialog.findChildren<QComboBox*>().last()->setCurrentText("Lines");
            clickButton(dialog, "Copy as Text");
            clickButton(dialog, "Cancel");
        });
        RunningWindow::type(Qt::Key_D, Qt::ControlModifier);
        QTRY_VERIFY(QGuiApplication::clipboard()->text().contains("goal = lines 1, pieces 10\nXXX....XXX"));
        relaunch();
        RunningWindow::type(Qt::Key_V, Qt::ControlModifier);
        waitFor(Stage::Playing);
        QCOMPARE(app().facts("board="), "board=XXX....XXX");
    }

    void enterStartsADrillAndANarrowOneOffersNoHint()
    {
        app().start("mode=practice");
        inNextDialog([](QWidget& dialog) {
            dialog.findChildren<QComboBox*>().first()->setCurrentText("Four wide, for combos");
            dialog.findChildren<QComboBox*>().last()->setCurrentText("Combo");
            QTest::keyClick(dialog.findChild<QSpinBox*>(), Qt::Key_Return);
        });
        RunningWindow::type(Qt::Key_D, Qt::ControlModifier);
        QTRY_VERIFY(app().isDoing<ExerciseActivity>());
        waitFor(Stage::Playing);
        QVERIFY2(says("Make a combo of 8"), qPrintable(textsIn(app().window)));
        QVERIFY(!activity().offersHelp());
    }

    void aBadPackIsNamedWithItsLine()
    {
        writeBytes(sandbox().pathOf("bad.pack"), "[a]\nqueue = T\ngoal = tds\n");
        QString message;
        inNextDialog([&message](QWidget& dialog) {
            message = textsIn(dialog);
            dialog.close();
        });
        app().window.navigator().openPackFile(sandbox().pathOf("bad.pack"));
        QTRY_VERIFY2(message.contains("line 3") && message.contains("tds"), qPrintable(message));
    }

    void oneKeyDealsANewBagForTheSameBoard()
    {
        app().start("mode=practice seed=1 board=XXX....XX.");

        RunningWindow::type(Qt::Key_Space);
        RunningWindow::type(Qt::Key_N);
        QCOMPARE(app().facts("board="), "board=XXX....XX.");
        QVERIFY(app().model().game().field().peek(14) != newGame("mode=practice seed=1").field().peek(14));
    }

    void onlyAFaultyPieceIsTakenBack()
    {
        app().profile.preferences.set(pref::kTakeBackFaults, true);
        app().start("mode=practice queue=IOT");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Left, Qt::Key_Right, Qt::Key_Space})
            RunningWindow::type(key);
        QTRY_COMPARE(app().facts("pieces= shape="), "pieces=1 shape=O");
    }

    void aReviewKeepsItsMistakeAndLeadsToALesson()
    {
        app().window.navigator().review(Timeline(
            drawnGame("mode=ultra queue=IOSZSZ board=JJJJJJJJJ.*6", "IIII/./././././. ....OO/....OO/./././././.")));
        QTRY_VERIFY_WITH_TIMEOUT(app().doing<ReviewActivity>().isFinished(), kPatienceMs);
        QTRY_COMPARE_WITH_TIMEOUT(app().profile.mistakes.due(app().context.today()).size(), 1, kPatienceMs);
        clickButton(app().window, "Lesson");
        waitFor(Stage::Watching);
        QVERIFY(activity().assignment().value().lesson.habits.contains(Habit::Well));
        RunningWindow::type(Qt::Key_Escape);
        QVERIFY(app().isDoing<ReviewActivity>());
    }

private:
    using Stage = ExerciseActivity::Stage;

    /// The sanitizers make a search many times slower.
    static constexpr int kPatienceMs = 60'000;

    void inNextDialog(const std::function<void(QWidget&)>& act)
    {
        QTimer::singleShot(1, this, [this, act] {
            QWidget* dialog = QApplication::activeModalWidget();
            dialog != nullptr ? act(*dialog) : inNextDialog(act);
        });
    }

    ExerciseActivity& activity() { return app().doing<ExerciseActivity>(); }
    void waitFor(Stage stage) { QTRY_COMPARE_WITH_TIMEOUT(activity().stage(), stage, kPatienceMs); }
    bool says(const QString& text) { return textsIn(app().window).contains(text); }
};

REGISTER_SUITE(LearnScreensTest)

} // namespace stackwell

#include "learn_screens_test.moc"
