#include "board_picture.h"
#include "board_view.h"
#include "callout_panel.h"
#include "card_list.h"
#include "cell_painter.h"
#include "effect_layer.h"
#include "figures.h"
#include "figures_panel.h"
#include "game_card.h"
#include "game_model.h"
#include "game_screen.h"
#include "game_view.h"
#include "key_bindings.h"
#include "key_hints.h"
#include "numbers.h"
#include "pause_overlay.h"
#include "piece_panel.h"
#include "preference_list.h"
#include "random_play.h"
#include "results_overlay.h"
#include "sandbox.h"
#include "scenario.h"
#include "score_book.h"
#include "window_suite.h"
#include "window_system.h"

#include <QAbstractEventDispatcher>
#include <QAction>
#include <QClipboard>
#include <QCoreApplication>
#include <QGuiApplication>
#include <QImage>
#include <QLineEdit>
#include <QScreen>
#include <QTest>
#include <QTimer>

#include <algorithm>
#include <functional>

namespace stackwell {

class PlayTest : public WindowSuite {
    Q_OBJECT

private slots:
    void aNewcomerPlaysAfterOneKeyAndSeesTheControls()
    {
        app().type(Qt::Key_Return);
        QCOMPARE(app().model().phase(), GameModel::Phase::Playing);
        QCOMPARE(app().model().game().setup().mode, ModeId::Marathon);
        QCOMPARE(app().part<KeyHints>().hints().first().keys, QStringList({"←", "→"}));
        QCOMPARE(app().part<GameScreen>().cursor().shape(), Qt::BlankCursor);
        app().profile.preferences.setBindings(KeyBindings(KeyPreset::Wasd));
        QCOMPARE(app().part<KeyHints>().hints().first().keys, QStringList({"A", "D"}));
    }

    void homeRemembersAModeAndItsOptions()
    {
        app().openCard("Play");
        app().type(Qt::Key_Down);
        app().type(Qt::Key_Tab);
        app().type(Qt::Key_Up);
        app().type(Qt::Key_Return);
        QCOMPARE(TableId(app().model().game().setup()).text(), "sprint_goal-20");
        app().type(Qt::Key_E, Qt::ControlModifier);
        relaunch();
        app().type(Qt::Key_Return);
        QCOMPARE(TableId(app().model().game().setup()).text(), "sprint_goal-20");
    }

    void aClickSelectsAndASecondStarts()
    {
        app().openCard("Play");
        GameCard* card = app().part<CardList>().cards()[1];
        QTest::mouseClick(card, Qt::LeftButton);
        QVERIFY(!app().model().hasGame());
        QTest::mouseClick(card, Qt::LeftButton);
        QCOMPARE(app().model().game().setup().mode, ModeId::Endless);
    }

    void quittingSavesAndEnterContinues()
    {
        app().start("mode=classic");
        app().type(Qt::Key_Space);
        app().pass(700ms);
        const Game left = app().model().game();
        relaunch();
        app().type(Qt::Key_Return);
        QVERIFY(app().model().game() == left);
        QCOMPARE(app().model().phase(), GameModel::Phase::Countdown);
        QVERIFY(!tiles(CellLook::Settled).isEmpty());
    }

    void theGhostIsWhereTheDropLandsAndPauseHidesAll()
    {
        app().start("queue=T board=....X.....*3");
        QCOMPARE(tiles(CellLook::Ghost), "(3,3) (4,3) (4,4) (5,3)");
        app().type(Qt::Key_Space);
        QCOMPARE(tiles(CellLook::Settled), "(3,3) (4,0) (4,1) (4,2) (4,3) (4,4) (5,3)");
        app().type(Qt::Key_P);
        QCOMPARE(tiles(CellLook::Settled) + tiles(CellLook::Falling), "");
    }

    void aPauseHidesTheNextPiecesAndKeepsTheStackFromTheClipboard()
    {
        app().start("queue=TIOLJS");
        const PiecePanel* next = app().window.findChildren<PiecePanel*>().last();
        QCOMPARE(next->accessibleDescription(), "I O L J S");
        app().type(Qt::Key_P);
        QCOMPARE(next->accessibleDescription(), "");
        QGuiApplication::clipboard()->setText("untouched");
        app().type(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QGuiApplication::clipboard()->text(), "untouched");
    }

    void aPreferenceShowsAtOnceAsItWouldInANewGame_data()
    {
        using Change = std::function<void(Preferences&)>;
        QTest::addColumn<Change>("change");
        const auto row = [](const char* name, const auto& preference, auto value) {
            QTest::newRow(name) << Change([=](Preferences& preferences) { preferences.set(preference, value); });
        };
        row("ghost", pref::kGhost, false);
        row("grid", pref::kGrid, false);
        row("key hints", pref::kKeyHints, false);
        row("finesse", pref::kFinesse, FinesseDisplay::Always);
        row("all figures", pref::kAllFigures, true);
        row("scenes", pref::kScenes, false);
        row("joined pieces", pref::kJoinedPieces, false);
        row("previews", pref::kPreviews, 2);
    }

    void aPreferenceShowsAtOnceAsItWouldInANewGame()
    {
        QFETCH(const std::function<void(Preferences&)>, change);
        const auto look = [this] { return app().part<GameView>().grab().toImage(); };
        app().start("seed=1");
        const QImage before = look();
        change(app().profile.preferences);
        const QImage atOnce = look();
        QVERIFY(atOnce != before);
        app().start("seed=1");
        QCOMPARE(atOnce, look());
    }

    void theHintsOfferOnlyWhatTheRulesAllow()
    {
        for (const auto& [setup, offersHold] : {std::pair("mode=marathon", true), {"mode=custom no-hold", false}}) {
            app().start(setup);
            const QList<KeyList::Hint> hints = app().part<KeyHints>().hints();
            QCOMPARE(std::ranges::count(hints, "Hold", &KeyList::Hint::meaning) > 0, offersHold);
        }
    }

    void theHintsFollowWhatIsPrintedOnAKey()
    {
        if (!characterInLayout(PhysicalKey::named("Z").value()).isEmpty())
            QSKIP("A stored label counts only where the system does not tell the layout.");
        app().start("");
        app().profile.preferences.setSection(pref::section::kKeyLabels.section, {{"z", "Я"}});
        QCOMPARE(app().part<KeyHints>().hints().at(1).keys.first(), "Я");
    }

    void theMenusTickWhatIsSetElsewhere()
    {
        const auto ticks = [this] { return std::ranges::count_if(app().window.actions(), &QAction::isChecked); };
        QCOMPARE(ticks(), 1);
        app().profile.preferences.set(pref::kMute, true);
        QCOMPARE(ticks(), 2);
        app().profile.preferences.set(pref::kKeyHints, false);
        QCOMPARE(ticks(), 1);
    }

    void theWindowComesBackInItsSize()
    {
        app().window.resize(640, 560);
        relaunch();
        QCOMPARE(app().window.size(), QSize(640, 560));
    }

    void timesReadAsOnAStopwatch()
    {
        QCOMPARE(formatTime(67'259ms, TimePrecision::Hundredths), "1:07.25");
        QCOMPARE(formatTime(1h - 1ms), "59:59");
        QCOMPARE(formatTime(1h + 2min + 3s), "1:02:03");
    }

    void nothingOfTheOldGameRemains()
    {
        for (const int route : {0, 1, 2}) {
            app().start("queue=TIO board=XXX....XXX");
            const QImage fresh = app().window.grab().toImage();
            for (const Qt::Key key : {Qt::Key_C, Qt::Key_Space, Qt::Key_Space})
                app().type(key);
            QVERIFY(app().part<CalloutPanel>().texts().contains("Single"));
            if (route > 0)
                app().type(route == 1 ? Qt::Key_P : Qt::Key_E, route == 1 ? Qt::NoModifier : Qt::ControlModifier);
            app().type(route == 1 ? Qt::Key_N : Qt::Key_F5, route == 1 ? Qt::ControlModifier : Qt::NoModifier);
            QCOMPARE(app().facts("pieces hold score"), "pieces=0 hold=none score=0");
            // The later previews come from a new seed.
            const QRect upToThem(0, 0, app().part<BoardView>().geometry().right(), fresh.height());
            QCOMPARE(app().window.grab().toImage().copy(upToThem), fresh.copy(upToThem));
        }
    }

    void hammeredKeysLeaveTheResultsAlone()
    {
        app().start("");
        while (app().model().isRunning())
            app().type(Qt::Key_Space);
        const ResultsOverlay& results = app().part<ResultsOverlay>();
        QTRY_VERIFY(results.isVisible());
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Up, Qt::Key_X, Qt::Key_Space, Qt::Key_P, Qt::Key_P}) {
            app().pass(300ms);
            app().type(key);
        }
        QVERIFY(results.isVisible() && textsIn(results).contains("Game over"));
        auto* name = results.findChild<QLineEdit*>();
        QCOMPARE(name->text(), app().profile.preferences.playerName());

        QTest::mouseClick(name, Qt::LeftButton);
        name->selectAll();
        QTest::keyClicks(name, "<b>zap");
        relaunch();
        const QList<ScoreEntry> ranking = app().profile.scores.book().ranking(marathonTable());
        QCOMPARE(ranking.size(), 1);
        QCOMPARE(ranking.first().name, "<b>zap");
    }

    void aWinAndAPersonalBestAreCelebrated()
    {
        for (const Duration pace : {100ms, 40ms}) {
            app().start("mode=sprint goal=20");
            const ResultsOverlay& results = app().part<ResultsOverlay>();
            app().perform(steadyRecording(app().model().game().setup(), 300, pace));
            QTRY_VERIFY(results.isVisible());
            QVERIFY(textsIn(results).contains("You made it!"));
            QCOMPARE(textsIn(results).contains("New personal best"), pace == 40ms);
        }
        const Figure pace = app().part<FiguresPanel>().figures().at(3);
        QCOMPARE(pace.label, "Pace");
        QVERIFY(pace.value.startsWith(u'−'));
        auto* name = app().part<ResultsOverlay>().findChild<QLineEdit*>();
        QTRY_VERIFY(name->hasFocus());
        app().type(Qt::Key_Escape);
        QVERIFY(app().isDoing<HomeActivity>());
    }

    void theLayoutDependsOnThePresentSizeAlone()
    {
        app().start("");
        const auto lookAt = [this](QSize size) {
            app().window.resize(size);
            QCoreApplication::processEvents();
            app().window.navigator().backdrop().finish();
            return app().window.grab().toImage();
        };
        const QImage before = lookAt({800, 700});
        QVERIFY(lookAt({1, 1}).width() < 600);
        lookAt({1900, 1100});
        QCOMPARE(lookAt({800, 700}), before);
    }

    void rightToLeftNeverMirrorsTheWell()
    {
        app().start("queue=J");
        const QImage before = app().part<GameView>().grab().toImage();
        app().window.setLayoutDirection(Qt::RightToLeft);
        QCOMPARE(app().part<GameView>().grab().toImage(), before);
    }

    void repaintingOnlyWhatChangedMissesNothing_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 4; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void repaintingOnlyWhatChangedMissesNothing()
    {
        QFETCH(const int, seed);
        app().start(QString("mode=zen size=8x12 seed=%1").arg(seed));
        Random random(Seed{4});
        // A scene that is finished on its thread between the two pictures would be in only one of them.
        app().window.navigator().backdrop().replaceDraft();
        app().window.navigator().backdrop().finish();
        auto& board = app().part<BoardView>();
        for (int i = 0; i < 150; ++i) {
            app().tap(kActions[random.below(kActions.size())]);
            app().pass(40ms);
            board.animate();
            app().part<EffectLayer>().animate();
            QCoreApplication::processEvents();
            const QRect area(board.mapTo(&app().window, QPoint()), board.size());
            const auto wellIn = [area](const QPixmap& all) {
                return all.copy(area).toImage().convertToFormat(QImage::Format_RGB32);
            };
            const QImage shown = wellIn(app().window.screen()->grabWindow(app().window.winId()));
            QCOMPARE(shown, wellIn(app().window.grab()));
        }
    }

    void aSceneForANewSizeAlsoShowsAboveTheWell()
    {
        app().start("mode=marathon");
        QCoreApplication::processEvents();
        app().window.resize(app().window.size() - QSize(150, 90));
        QCoreApplication::processEvents();
        // This paints the old scene, stretched.
        app().window.repaint();
        app().window.navigator().backdrop().finish();
        QCoreApplication::processEvents();
        const QImage shown = app().window.screen()->grabWindow(app().window.winId()).toImage();
        const QRect board(app().part<BoardView>().mapTo(&app().window, QPoint()), app().part<BoardView>().size());
        QCOMPARE(shown.copy(board).convertToFormat(QImage::Format_RGB32),
                 app().window.grab(board).toImage().convertToFormat(QImage::Format_RGB32));
    }

    void effectsKeepOffTheHolesOfTheStack()
    {
        app().start("queue=I board=XXX....XXX");
        const auto& board = app().part<BoardView>();
        const auto isKeptClear = [&](Point cell) {
            return board.liveRegion().contains(board.picture().grid().rectOf(cell).center());
        };
        app().type(Qt::Key_Left);
        QVERIFY(isKeptClear({6, 0}));
        QVERIFY(!isKeptClear({9, 1}));
    }

    void nothingRunsWhilePaused()
    {
        app().start("queue=I board=XXX....XXX");
        app().type(Qt::Key_Space);
        app().type(Qt::Key_P);
        QVERIFY(std::ranges::none_of(app().window.findChildren<QTimer*>(), &QTimer::isActive));
        // Nor does a layout or a painting keep asking for the next.
        const auto isIdle = [] { return !QAbstractEventDispatcher::instance()->processEvents(QEventLoop::AllEvents); };
        QTRY_VERIFY(isIdle());
    }

    void aFailedSaveIsShownAndTheGameGoesOn()
    {
        writeBytes(sandbox().pathOf("data"), "a file where the folder should be");
        app().start("");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_P, Qt::Key_P})
            app().type(key);
        QTRY_VERIFY(textsIn(app().window).contains("cannot save"));
        app().type(Qt::Key_Space);
        QCOMPARE(app().facts("pieces"), "pieces=2");
    }

private:
    QString tiles(CellLook look)
    {
        const BoardPicture& picture = app().part<BoardView>().picture();
        Squares cells;
        for (int y = 0; y < picture.grid().rows; ++y) {
            for (int x = 0; x < picture.grid().columns; ++x) {
                if (const Tile tile = picture.at({x, y}); tile.paint.color != 0 && tile.look == look)
                    cells.push_back({x, y});
            }
        }
        return textOf(cells);
    }
};

REGISTER_SUITE(PlayTest)

} // namespace stackwell

#include "play_test.moc"
