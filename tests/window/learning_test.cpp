#include "board_brush.h"
#include "board_view.h"
#include "fumen_json.h"
#include "game_screen.h"
#include "home_screen.h"
#include "key_bindings.h"
#include "key_brush.h"
#include "key_hints.h"
#include "key_list.h"
#include "messages.h"
#include "pieces_dialog.h"
#include "practice_activity.h"
#include "random_play.h"
#include "replay_activity.h"
#include "replay_list_screen.h"
#include "replay_player.h"
#include "replay_screen.h"
#include "sandbox.h"
#include "scenario.h"
#include "scores_screen.h"
#include "timeline_bar.h"
#include "trainer_activity.h"
#include "trainer_screen.h"
#include "window_suite.h"
#include "window_system.h"

#include <QClipboard>
#include <QComboBox>
#include <QCoreApplication>
#include <QDialog>
#include <QDir>
#include <QDragEnterEvent>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPointer>
#include <QTest>
#include <QTimer>
#include <QTreeView>
#include <QUrl>

#include <algorithm>

namespace stackwell {

class LearningTest : public WindowSuite {
    Q_OBJECT

private slots:
    void aDialogThatClosesUnderItsOwnQuestionWaitsForIt()
    {
        app().type(Qt::Key_F1);
        const QPointer<QDialog> dialog = &app().dialog<QDialog>();
        QTimer::singleShot(0, dialog, &QDialog::reject);
        QVERIFY(!confirm(dialog, "Really?", "Yes"));
        QVERIFY(!dialog.isNull());
        QTRY_VERIFY(dialog.isNull());
    }

    void aHighScoreIsWatchedSteppedAndTakenOver()
    {
        finishAGame();
        const QString path =
            sandbox().paths().replaysFolder() + '/' + formatGameId(app().model().gameId()) + ".stackwell";
        app().profile.flush();
        const QByteArray file = bytesOf(path);
        QVERIFY(!file.isEmpty());
        app().type(Qt::Key_H, Qt::ControlModifier);
        const auto& dialog = app().part<ScoresScreen>();
        app().part<QTreeView>().setCurrentIndex(app().part<QTreeView>().model()->index(0, 0));
        clickButton(dialog, "Watch");
        app().activate(app().window);
        QVERIFY(player().isRunning());

        app().type(Qt::Key_Down);
        app().pass(140ms);
        player().catchUp();
        QCOMPARE(player().position().time, 70ms);
        QVERIFY(std::ranges::any_of(app().part<ReplayScreen>().findChild<KeyHints*>()->hints(),
                                    [](const KeyList::Hint& hint) { return !hint.lit.isEmpty(); }));

        for (const Qt::Key key : {Qt::Key_End, Qt::Key_Home, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_Left})
            app().type(key);
        QCOMPARE(player().game().tally().pieces, 2);
        const QString position = factsOf(player().game(), "board next");
        app().type(Qt::Key_Return);
        QVERIFY(app().isDoing<PracticeActivity>() && app().model().isRunning());
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Space, Qt::Key_F5})
            app().type(key);
        QCOMPARE(app().facts("board next"), position);
        app().type(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(app().profile.scores.book().totals().games, 1);
        QCOMPARE(bytesOf(path), file);
    }

    void restartInPracticeReturnsToWhatWasSetUp()
    {
        app().start("mode=practice");
        app().type(Qt::Key_Space);
        app().model().edit(PaintCell{{0, 0}, Cell::garbage()});
        const QString position = app().facts("board next pieces");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_F5, Qt::Key_F5})
            app().type(key);
        QCOMPARE(app().facts("board next pieces"), position);
        app().type(Qt::Key_R);
        QCOMPARE(app().facts("pieces"), "pieces=2");
    }

    void restartInPracticeWithNothingSetUpDealsAfresh()
    {
        app().start("mode=practice");
        const GameId before = app().model().gameId();
        app().model().edit(SetGravity{true});
        app().type(Qt::Key_F5);
        QVERIFY(app().model().gameId() != before);
    }

    void aDroppedFileOpensAndTheTimelineSeeks()
    {
        app().drop({samplePath("v1/games/sprint.stackwell")});
        QTRY_VERIFY(app().isDoing<ReplayActivity>());
        auto& bar = app().part<TimelineBar>();
        QTest::mouseClick(&bar, Qt::LeftButton);
        QVERIFY(std::chrono::abs(player().position().time - player().timeline().end().time / 2) < 200ms);
        QTest::mouseClick(&bar, Qt::LeftButton, {}, {bar.width() - 1, 5});
        QCOMPARE(player().game().status(), Status::Won);
        QVERIFY(app().profile.scores.book().tables().isEmpty());
    }

    void aReplayThatHasEndedPlaysAgainFromItsStart()
    {
        finishAGame();
        app().window.navigator().watch(Timeline(app().model().closedRecording()));
        app().type(Qt::Key_End);
        QCOMPARE(player().game().tally().pieces, 12);
        player().pause();
        app().type(Qt::Key_Space);
        QVERIFY(player().isRunning());
        QCOMPARE(player().game().tally().pieces, 0);
    }

    void aMenuPausesAReplayButAnotherWindowDoesNot()
    {
        finishAGame();
        app().window.navigator().watch(Timeline(app().model().closedRecording()));
        QWidget other;
        other.show();
        app().activate(other);
        QVERIFY(player().isRunning());
        app().activate(app().window);
        QMenu* menu = app().window.menuBar()->actions().first()->menu();
        menu->popup({});
        menu->close();
        QVERIFY(!player().isRunning());
    }

    void theLibraryStarsAndDeletes()
    {
        finishAGame();
        app().type(Qt::Key_R, Qt::ControlModifier);
        const auto& dialog = app().part<ReplayListScreen>();
        QTRY_VERIFY(buttonNamed(dialog, "Add Star")->isEnabled());
        clickButton(dialog, "Add Star");
        QVERIFY(app().profile.replays.list().first().isStarred);
        answerWith("Delete");
        clickButton(dialog, "Delete…");
        QTRY_VERIFY(textsIn(dialog).contains("No replays yet"));
        QVERIFY(QDir(sandbox().paths().replaysFolder()).isEmpty());
    }

    void theBrushForgetsAShapeThatTheNextGameLacks()
    {
        app().start("mode=practice shapes=pentominoes");
        for (int i = 0; i < 12; ++i)
            clickButton(app().window, "Brush");
        QVERIFY(app().part<BoardBrush>().color() == Cell(ShapeId{11}));
        app().start("mode=practice");
        QVERIFY(app().part<BoardBrush>().color() == Cell::garbage());
    }

    void theMousePaintsAndOneUndoTakesBackTheStroke()
    {
        app().start("mode=practice");
        auto& board = app().part<BoardView>();
        const auto at = [&](Point cell) { return board.picture().grid().rectOf(cell).center(); };
        QTest::mousePress(&board, Qt::LeftButton, {}, at({0, 0}));
        QTest::mouseMove(&board, at({6, 0}));
        QTest::mouseRelease(&board, Qt::LeftButton, {}, at({6, 0}));
        QTest::mouseClick(&board, Qt::LeftButton, {}, at({2, 0}));
        clickButton(app().window, "Brush");
        QTest::mouseClick(&board, Qt::LeftButton, {}, at({9, 0}));
        for (const auto& [key, facts] : {std::pair(Qt::Key_U, "board=XX.XXXX..."),
                                         {Qt::Key_U, "board=XXXXXXX..."},
                                         {Qt::Key_Backspace, "board="},
                                         {Qt::Key_R, "board=XXXXXXX..."}}) {
            app().type(key);
            QCOMPARE(app().facts("board"), facts);
        }
    }

    void theKeyboardPaintsAndLeavesThePieceAlone()
    {
        app().start("mode=practice");
        const QString piece = app().facts("piece hold");
        app().type(Qt::Key_B, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Right, Qt::Key_X, Qt::Key_C, Qt::Key_Space})
            app().type(key);
        for (int i = 0; i < 3; ++i)
            app().type(Qt::Key_Right, Qt::ShiftModifier);
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Space, Qt::Key_Tab, Qt::Key_Up, Qt::Key_Space})
            app().type(key);
        QCOMPARE(app().facts("board"), "board=...I....../.XX.X.....");
        QCOMPARE(app().facts("piece hold"), piece);
        for (const char* facts : {"board=.XX.X.....", "board=.XXXX.....", "board="}) {
            app().type(Qt::Key_U);
            QCOMPARE(app().facts("board"), facts);
        }
        QVERIFY(app().part<KeyBrush>().isOn());
        app().type(Qt::Key_Escape);
        app().type(Qt::Key_Space);
        QCOMPARE(app().facts("pieces"), "pieces=1");
    }

    void paintingWithKeysEndsWithItsGame()
    {
        for (const char* next : {"mode=practice", "mode=zen"}) {
            app().start("mode=practice");
            app().type(Qt::Key_B, Qt::ControlModifier);
            QVERIFY(app().part<KeyBrush>().isOn());
            app().start(next);
            app().type(Qt::Key_Space);
            QCOMPARE(app().facts("pieces"), "pieces=1");
        }
    }

    void aMessageInPracticeLeavesTheNewPieceInSight()
    {
        app().start("mode=practice");
        app().window.resize(app().window.minimumSizeHint());
        app().type(Qt::Key_I, Qt::ControlModifier);
        const auto& board = app().part<BoardView>();
        const QList<QLabel*> labels = app().window.findChildren<QLabel*>();
        const auto message = std::ranges::find(labels, "Copied as an image", &QLabel::text);
        QVERIFY(message != labels.end() && (*message)->isVisible());
        const QRect covered(board.mapFrom(&app().window, (*message)->mapTo(&app().window, QPoint())),
                            (*message)->size());
        QVERIFY(covered.top() > board.picture().grid().rectOfRow(18).bottom());
        QVERIFY(board.rect().contains(covered));
        QCOMPARE(app().window.childAt(board.mapTo(&app().window, covered.center())), &board);
        app().start("mode=marathon");
        QVERIFY(!(*message)->isVisible());
    }

    void theQueueIsTyped()
    {
        app().start("mode=practice");
        QTimer::singleShot(0, this, [this] {
            auto& dialog = app().dialog<PiecesDialog>();
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "oooiii");
            QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_T);
            clickButton(dialog, "OK");
        });
        clickButton(app().window, "Queue…");
        QCOMPARE(app().facts("shape next hold"), "shape=O next=OOIII hold=T");
    }

    void theQueueTakesAPattern()
    {
        app().start("mode=practice");
        QTimer::singleShot(0, this, [this] {
            auto& dialog = app().dialog<PiecesDialog>();
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "T[SZ]!III");
            clickButton(dialog, "OK");
        });
        clickButton(app().window, "Queue…");
        QVERIFY(QStringList({"shape=T next=SZIII", "shape=T next=ZSIII"}).contains(app().facts("shape next")));
    }

    void aFumenIsPastedPagedAndCopied()
    {
        QClipboard* clipboard = QGuiApplication::clipboard();
        Fumen pages = *parseFumenJson(R"([{"field": ["ZZ______XX"]}, {"field": ["ZZ_______X"]}])");
        pages[0].comment = "<b>Look";
        pages[1].comment = "#Q=[L](T)SZOIJ";
        clipboard->setText("https://example.org/?" + *encodeFumen(pages));
        app().type(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(app().facts("board"), "board=ZZ......XX");
        QVERIFY(textsIn(app().window).contains("Page 1 of 2\n<b>Look"));
        app().type(Qt::Key_PageDown, Qt::ControlModifier);
        QCOMPARE(app().facts("board hold shape next"), "board=ZZ.......X hold=L shape=T next=SZOIJ");
        app().type(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(decodeFumen(clipboard->text())->first().comment, "#Q=[L](T)SZOIJ");
        app().type(Qt::Key_I, Qt::ControlModifier);
        QVERIFY(clipboard->image().width() > 320);
        app().type(Qt::Key_Home, Qt::AltModifier);
        QCOMPARE(app().profile.savedGames().size(), 1);
    }

    void theTrainersAdviceFollowsAChangeOfKeys()
    {
        app().openCard("Learn");
        app().openCard("Finesse Trainer");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Space})
            app().type(key);
        const TrainerScreen& screen = app().part<TrainerScreen>();
        QTRY_VERIFY(textsIn(screen).contains("Try it again"));
        KeyBindings bindings;
        bindings.bind(Command::HardDrop, 0, PhysicalKey::named("W").value());
        app().profile.preferences.setBindings(bindings);
        QCOMPARE(screen.findChild<KeyList*>()->hints().last().keys, QStringList("W"));
        if (!characterInLayout(PhysicalKey::named("W").value()).isEmpty())
            return; // A stored label counts only where the system does not tell the layout.
        app().profile.preferences.setSection(pref::section::kKeyLabels.section, {{"w", "Ц"}});
        QCOMPARE(screen.findChild<KeyList*>()->hints().last().keys, QStringList("Ц"));
    }

    void theTrainerShowsTheBestKeysAsBoundAndRemembersTheMiss()
    {
        KeyBindings bindings(KeyPreset::Wasd);
        bindings.bind(Command::HardDrop, kKeysPerCommand, PhysicalKey::named("W").value());
        bindings.bind(Command::HardDrop, 0, PhysicalKey::named("W").value());
        app().profile.preferences.setBindings(bindings);
        app().openCard("Learn");
        app().openCard("Finesse Trainer");
        const TrainerScreen& screen = app().part<TrainerScreen>();
        const Piece target = app().doing<TrainerActivity>().trainer().drill().target;
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_D, Qt::Key_Space})
            app().type(key);
        QTRY_VERIFY(textsIn(screen).contains("Try it again"));
        QVERIFY(app().doing<TrainerActivity>().trainer().drill().target == target);
        QCOMPARE(screen.findChild<KeyList*>()->hints().last().keys, QStringList("W"));
        relaunch();
        QCOMPARE(app().profile.progress.misses(setupFrom("").shapes).values(), QList{1});
    }

private:
    ReplayPlayer& player() { return app().doing<ReplayActivity>().well(); }

    void finishAGame()
    {
        app().start("");
        app().tap(Action::Left);
        app().pass(50ms);
        app().tap(Action::Right);
        app().perform(steadyRecording(app().model().game().setup(), 12, 200ms));
        app().type(Qt::Key_E, Qt::ControlModifier);
    }
};

REGISTER_SUITE(LearningTest)

} // namespace stackwell

#include "learning_test.moc"
