#include "card_list.h"
#include "game_card.h"
#include "home_activity.h"
#include "positions_dialog.h"
#include "practice_activity.h"
#include "replay_activity.h"
#include "results_overlay.h"
#include "round_overlay.h"
#include "suite.h"
#include "versus_activity.h"
#include "window_suite.h"

#include <QClipboard>
#include <QDir>
#include <QListView>
#include <QMessageBox>
#include <QPointer>

namespace stackwell {

/// Every way out of a game, and what it leaves on Home.
class LeavingTest : public WindowSuite {
    Q_OBJECT

private slots:
    void aMatchSurvives_data() { listWaysOut(); }
    void aMatchSurvives()
    {
        const Game left = playAPiece("mode=versus");
        takeWayOut();
        relaunch();
        clickButton(app().window, "Saved Games");
        // A pasted fumen has left a card of its own in front of the match's.
        if (app().part<CardList>().cards().first()->cardText().title == "Practice")
            app().type(Qt::Key_Right);
        QCOMPARE(app().part<CardList>().selectedCard()->cardText().description,
                 "Computer (Newcomer) · First to 2 · 0:00");
        app().type(Qt::Key_Return);
        QVERIFY(app().model().game() == left);

        QCOMPARE(app().model().phase(), GameModel::Phase::Countdown);
    }

    void whatCannotBeSavedAsksFirst_data() { listWaysOut(); }
    void whatCannotBeSavedAsksFirst()
    {
        writeBytes(sandbox().pathOf("data"), "a file where the folder should be");
        for (const char* setup : {"mode=versus", "mode=zen"}) {
            app().window.show();
            app().activate(app().window);
            playAPiece(setup);
            // Restart gives a short solo game up on purpose.
            app().pass(app().isDoing<VersusActivity>() ? 0s : 4min);
            const QPointer<Activity> played = &app().activity();
            QVERIFY(questionOf([this] { takeWayOut(); }, "Cancel").contains("cannot be saved"));
            QVERIFY(app().window.isVisible() && &app().activity() == played);
            QCOMPARE(app().model().phase(), GameModel::Phase::Paused);

            app().activate(app().window);
            QVERIFY(!questionOf([this] { takeWayOut(); }, "Leave Without Saving").isEmpty());
            QVERIFY(!app().window.isVisible() || &app().activity() != played);
            questionOf([this] { app().leave(); }, "Leave Without Saving");
        }
    }

    void saveAndLeaveWorksOnceThereIsRoom()
    {
        writeBytes(sandbox().pathOf("data"), "a file where the folder should be");
        const Game left = playAPiece("mode=zen");
        app().type(Qt::Key_P);
        QVERIFY(!questionOf([this] { clickButton(app().window, "Save and Leave"); }, "Cancel").isEmpty());
        QFile::remove(sandbox().pathOf("data"));
        app().activate(app().window);
        clickButton(app().window, "Save and Leave");
        app().type(Qt::Key_Return);
        QVERIFY(app().model().game() == left);
    }

    void quittingAsksIfAScoreIsNotOnTheDisk()
    {
        QVERIFY(QDir().mkpath(sandbox().paths().scoresFile()));
        playAPiece("");
        app().type(Qt::Key_E, Qt::ControlModifier);
        QVERIFY(questionOf([this] { app().window.close(); }, "Cancel").contains("latest results"));
        QVERIFY(QDir().rmdir(sandbox().paths().scoresFile()));
        relaunch();
        QCOMPARE(app().profile.scores.book().ranking(marathonTable()).size(), 1);
    }

    void aGameWithoutAPieceLeavesNothing()
    {
        app().start("");
        app().type(Qt::Key_Left);
        app().type(Qt::Key_Home, Qt::AltModifier);
        QVERIFY(!textsIn(app().window).contains("Continue"));

        app().type(Qt::Key_Return);
        app().type(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(textsIn(app().part<ResultsOverlay>()).contains("does not count"));
        clickButton(app().window, "Home");
        QCOMPARE(app().part<CardList>().cards().first()->cardText().note, "Play");
        QCOMPARE(app().profile.scores.book().totals().games, 0);
        QVERIFY(app().profile.replays.list().isEmpty());
    }

    void practiceIsOneCardWithItsEarlierPositionsInside()
    {
        for (int pieces = 1; pieces <= 4; ++pieces) {
            app().start("mode=practice");
            for (int i = 0; i < pieces; ++i)
                app().type(Qt::Key_Space);
        }
        app().type(Qt::Key_N, Qt::ControlModifier);
        app().type(Qt::Key_Home, Qt::AltModifier);
        const QList<GameCard*> cards = app().part<CardList>().cards();
        QVERIFY(cards[0]->cardText().description.contains("4 saved"));
        clickButton(app().window, "Saved Games");
        QCOMPARE(app().part<CardList>().cards().size(), 1);

        clickButton(app().window, "Earlier Positions…");
        const auto& dialog = app().dialog<PositionsDialog>();
        const auto* list = dialog.findChild<QListView*>();
        QCOMPARE(list->model()->rowCount(), 4);
        QVERIFY(list->currentIndex().data(Qt::DecorationRole).value<QIcon>().pixmap(200).toImage()
                != list->model()->index(1, 0).data(Qt::DecorationRole).value<QIcon>().pixmap(200).toImage());
        app().type(Qt::Key_Right);
        QVERIFY(!questionOf([&] { clickButton(dialog, "Discard…"); }, "Discard").isEmpty());
        QCOMPARE(list->model()->rowCount(), 3);
        clickButton(dialog, "Continue");
        QVERIFY(app().isDoing<PracticeActivity>());
        QCOMPARE(app().facts("pieces"), "pieces=2");
    }

    void theMenusOfferWhatTheScreenAnswers_data()
    {
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("offered");
        QTest::newRow("home") << ""
                              << "";
        QTest::newRow("solo") << "mode=zen"
                              << "Restart, Pause, End Game, Home";
        QTest::newRow("versus") << "mode=versus"
                                << "Restart, Pause, End Game, Home";
        QTest::newRow("practice")
            << "mode=practice"
            << "Restart, Pause, End Game, Home, Copy Position as Fumen, Copy Moves as Fumen…, Copy Board as Image, "
               "Gravity, Queue and Hold…, Paint with Keys, Clear Board, Hint, Find a Perfect Clear, New Bag, Drill…, "
               "Take Back Finesse Faults";
    }
    void theMenusOfferWhatTheScreenAnswers()
    {
        QFETCH(const QString, setup);
        const QStringList everywhere = enabledItems();
        QVERIFY(everywhere.contains("New Game") && everywhere.contains("Paste Fumen, Replay or Invite")
                && !everywhere.contains("Home"));
        setup.isEmpty() ? static_cast<void>(app().leave()) : app().start(setup);
        QStringList more = enabledItems();
        more.removeIf([&](const QString& item) { return everywhere.contains(item); });
        QTEST(more.join(", "), "offered");
    }

    void theMenusHideWhatNoScreenHereCanDo()
    {
        const auto greyItems = [this] {
            return std::ranges::count_if(app().window.actions(),
                                         [](const QAction* it) { return it->isVisible() && !it->isEnabled(); });
        };
        QCOMPARE(greyItems(), 1);
        app().start("mode=zen");
        QCOMPARE(greyItems(), 3);
    }

    void aScreenThatWasLeftCannotAct()
    {
        playAPiece("mode=zen");
        app().type(Qt::Key_P);
        QPushButton* restart = buttonNamed(app().window, "Restart");
        app().start("mode=classic");
        const GameId next = app().model().gameId();
        restart->click();
        QCOMPARE(app().model().gameId(), next);
    }

private:
    static void listWaysOut()
    {
        QTest::addColumn<Qt::Key>("key");
        QTest::addColumn<Qt::KeyboardModifier>("modifier");
        QTest::newRow("quit") << Qt::Key_Q << Qt::ControlModifier;
        QTest::newRow("paste a fumen") << Qt::Key_V << Qt::ControlModifier;
        QTest::newRow("restart") << Qt::Key_F5 << Qt::NoModifier;
        QTest::newRow("new game") << Qt::Key_N << Qt::ControlModifier;
        QTest::newRow("home") << Qt::Key_Home << Qt::AltModifier;
        QTest::newRow("take over a replay") << Qt::Key_unknown << Qt::NoModifier;
    }

    void takeWayOut()
    {
        QFETCH(const Qt::Key, key);
        QFETCH(const Qt::KeyboardModifier, modifier);
        QGuiApplication::clipboard()->setText("v115@vhAAgH");
        if (key != Qt::Key_unknown)
            return app().type(key, modifier);
        app().window.navigator().watch(
            Timeline(decodeRecording(bytesOf(samplePath("v1/games/sprint.stackwell")))->recording));
        app().type(Qt::Key_Return);
        if (app().isDoing<ReplayActivity>())
            app().window.navigator().back();
    }

    Game playAPiece(const QString& setup)
    {
        app().start(setup);
        app().pass(app().model().countdownLeft());
        app().type(Qt::Key_Space);
        return app().model().game();
    }

    /// Does something, and answers the question that it brings up. Gives the question, or nothing if there was none.
    static QString questionOf(const std::function<void()>& action, const QString& answer)
    {
        QString question;
        QTimer watch;
        connect(&watch, &QTimer::timeout, [&] {
            if (const auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                question = box->text();
                clickButton(*box, answer);
            }
        });
        watch.start(0);
        action();
        return question;
    }

    QStringList enabledItems()
    {
        QStringList texts;
        for (const QAction* action : app().window.actions()) {
            if (action->isEnabled())
                texts.append(action->text().remove('&').section('\t', 0, 0));
        }
        return texts;
    }
};

REGISTER_SUITE(LeavingTest)

} // namespace stackwell

#include "leaving_test.moc"
