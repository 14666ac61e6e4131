#include "board_view.h"
#include "external_bot.h"
#include "game_model.h"
#include "game_screen.h"
#include "hints.h"
#include "key_bindings.h"
#include "key_button.h"
#include "language.h"
#include "physical_key.h"
#include "practice_activity.h"
#include "preference_list.h"
#include "preferences_dialog.h"
#include "replay_screen.h"
#include "results_overlay.h"
#include "review_screen.h"
#include "round_overlay.h"
#include "scenario.h"
#include "two_players.h"
#include "two_players_page.h"
#include "versus_activity.h"
#include "versus_screen.h"
#include "window_suite.h"

#include <QApplication>
#include <QComboBox>
#include <QTest>
#include <QTextLayout>

#include <algorithm>

namespace stackwell {

class EngineTest : public WindowSuite {
    Q_OBJECT

private slots:
    void aLostMatchIsCountedAndReplaysWithBothWells()
    {
        app().profile.preferences.set(pref::kRoundsToWin, 1);
        app().start("mode=versus");
        loseRound(Qt::Key_Space);
        QVERIFY(textsIn(app().window).contains("You lost"));
        QVERIFY(textsIn(app().part<RoundOverlay>()).contains("Computer (Newcomer)"));
        QVERIFY(textsIn(app().part<RoundOverlay>()).contains("VS score"));
        app().type(Qt::Key_Space);
        QCOMPARE(app().profile.progress.versusRecord(1).lost, 1);
        QCOMPARE(app().profile.replays.list().size(), 1);
        clickButton(app().window, "Watch");
        QCOMPARE(std::ranges::count_if(app().part<ReplayScreen>().findChildren<BoardView*>(), &QWidget::isVisible), 2);
    }

    void twoPlayersHaveTheirOwnKeysAndHandling()
    {
        app().profile.preferences.set(pref::kRival, RivalKind::Person);
        app().profile.preferences.set(pref::kRightPlayer.das, 80);
        app().start("mode=versus queue=T");
        app().pass(1800ms);
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_Right, Qt::Key_Up, Qt::Key_P, Qt::Key_A})
            app().type(key);
        QCOMPARE(factsOf(side(WellIndex::First).game(), "x turn") + factsOf(side(WellIndex::Second).game(), "x turn"),
                 "x=3 turn=0x=5 turn=R");
        QCOMPARE(side(WellIndex::Second).phase(), GameModel::Phase::Paused);
        QCOMPARE(side(WellIndex::Second).game().handling().das, 80ms);
        app().type(Qt::Key_P);
        loseRound(Qt::Key_Space);
        QVERIFY(textsIn(app().window).contains("Right player wins the round"));
        app().type(Qt::Key_Return);
        QCOMPARE(side(WellIndex::First).phase(), GameModel::Phase::Over);
        app().pass(1s);
        app().type(Qt::Key_Return);
        QCOMPARE(side(WellIndex::First).phase(), GameModel::Phase::Countdown);
    }

    void keysThatAreChangedDuringAMatchCountAtOnce()
    {
        Preferences& preferences = app().profile.preferences;
        preferences.set(pref::kRival, RivalKind::Person);
        app().start("mode=versus queue=T");
        app().pass(1800ms);

        preferences.setSection(pref::section::kLeftPlayerKeys.section, {{iniKeyOf(Command::Left), "J"}});
        app().type(Qt::Key_J);
        QCOMPARE(factsOf(side(WellIndex::First).game(), "x"), "x=3");

        preferences.setSection(pref::section::kRightPlayerKeys.section, {{iniKeyOf(Command::Left), "K"}});
        app().type(Qt::Key_K);
        QCOMPARE(factsOf(side(WellIndex::Second).game(), "x"), "x=3");

        KeyBindings bindings;
        bindings.bind(Command::Pause, 0, PhysicalKey::named("L").value());
        preferences.setBindings(bindings);
        app().type(Qt::Key_P);
        QVERIFY(side(WellIndex::First).isRunning());
        app().type(Qt::Key_L);
        QCOMPARE(side(WellIndex::First).phase(), GameModel::Phase::Paused);
    }

    void theOtherPlayersDropDoesNotEndAPause()
    {
        app().profile.preferences.set(pref::kRival, RivalKind::Person);
        app().start("mode=versus");
        app().pass(1800ms);
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_Down, Qt::Key_Return, Qt::Key_Space})
            app().type(key);
        QCOMPARE(side(WellIndex::First).phase(), GameModel::Phase::Paused);
    }

    void aRoundThatEndsAsItIsPausedShowsItsResult()
    {
        app().profile.preferences.set(pref::kRival, RivalKind::Person);
        app().start("mode=versus queue=OO board=XXXXXXXXX.*19");
        app().pass(1800ms);
        app().clock.pass(300ms, side(WellIndex::First));
        side(WellIndex::First).tap(Action::Left);
        app().clock.pass(300ms, side(WellIndex::First));
        side(WellIndex::First).pause();
        QCOMPARE(side(WellIndex::Second).game().status(), Status::Lost);
        QTRY_VERIFY(textsIn(app().window).contains("Left player wins the round"));
    }

    void aMatchThatIsRestartedIsKeptAndThePlayerIsTold()
    {
        app().start("mode=versus");
        loseRound(Qt::Key_Space);
        app().type(Qt::Key_F5);
        QCOMPARE(app().doing<VersusActivity>().match().wins(WellIndex::Second), 0);
        QVERIFY(textsIn(app().window).contains("Your last match is saved"));
        QCOMPARE(app().profile.savedGames().first().wins(WellIndex::Second), 1);
    }

    void eitherSideOfARoundCanBeReviewed()
    {
        app().profile.preferences.set(pref::kRival, RivalKind::Person);
        app().start("mode=versus queue=OO board=XXXXXXXXX.*19");
        loseRound(Qt::Key_Return);
        clickButton(app().window, "Review");
        const auto& dialog = app().part<ReviewScreen>();
        QTRY_VERIFY(textsIn(dialog).contains("No piece was placed"));
        QTest::keyClick(dialog.findChild<QComboBox*>(), Qt::Key_Down);
        QTRY_VERIFY(textsIn(dialog).contains("Accuracy"));
    }

    void aRematchTakesTheKicksThatAreWantedNow()
    {
        app().start("mode=versus");
        QCOMPARE(side(WellIndex::First).game().setup().kicks, KickSet::Srs);
        app().profile.preferences.set(pref::kKicks, KickSet::SrsPlus);
        app().type(Qt::Key_F5);
        QCOMPARE(side(WellIndex::First).game().setup().kicks, KickSet::SrsPlus);
    }

    void aKeyOfTheOtherPlayerMovesOnlyWhenAskedTo()
    {
        app().type(Qt::Key_Comma, Qt::ControlModifier);
        app().dialog<PreferencesDialog>().showPage(PreferencesDialog::Page::TwoPlayers);
        QTest::mouseClick(app().part<TwoPlayersPage>().findChild<KeyButton*>(), Qt::LeftButton);
        QTest::keyPress(QApplication::focusWidget(), Qt::Key_Left);
        clickButton(*QApplication::activePopupWidget(), "Move Key");
        relaunch();
        const TwoPlayerKeys keys(app().profile.preferences);
        QCOMPARE(keys.keyAt({Side::Left, Action::Left}).value().name(), "Left");
        QVERIFY(!keys.keyAt({Side::Right, Action::Left}));
    }

    void theStandingReadsFromLeftToRightInEveryLanguage()
    {
        app().start("mode=versus");
        loseRound(Qt::Key_Space);
        const Language language(app().profile.preferences);
        const auto restoreLocale = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        for (const QString& code : Language::available()) {
            // Egypt writes its numbers with Arabic digits, which run from right to left among themselves.
            QLocale::setDefault(QLocale(code == "ar" ? "ar_EG" : code));
            app().profile.preferences.set(pref::kLanguage, code);
            QCoreApplication::processEvents();
            const QString standing = textsIn(app().part<RoundOverlay>()).section('\n', 1, 1);
            const qsizetype left = standing.indexOf(QLocale().toString(0));
            const qsizetype right = standing.indexOf(QLocale().toString(1));
            QVERIFY2(left >= 0 && right >= 0, qPrintable(code));

            QTextLayout layout(standing);
            layout.beginLayout();
            const QTextLine line = layout.createLine();
            layout.endLayout();
            QVERIFY2(line.cursorToX(static_cast<int>(left)) < line.cursorToX(static_cast<int>(right)),
                     qPrintable(code));
        }
    }

    void aBotThatCannotStartIsExplained()
    {
        app().profile.preferences.set(pref::kRival, RivalKind::ExternalBot);
        app().profile.preferences.set(pref::kBotCommand, sandbox().pathOf("no-such-bot"));
        app().start("mode=versus");
        QTRY_VERIFY(textsIn(app().window).contains("cannot be started"));
    }

    void hintsShowAPlaceAndStepThroughAPerfectClear()
    {
        app().start("mode=practice queue=TIO board=XXXX....../XXXX....XX");

        app().type(Qt::Key_H);
        QTRY_COMPARE(hints().target().size(), 4U);
        app().start("mode=practice queue=TLOJ board=XXXX....XX/XXXX....XX");
        app().type(Qt::Key_G);
        QTRY_VERIFY(hints().stepsLeft() > 0);
        while (hints().stepsLeft() > 0)
            app().type(Qt::Key_G);
        QCOMPARE(app().facts("perfect_clear"), "perfect_clear=true");
    }

    void aPerfectClearIsSteppedThroughUnderAnyHandling()
    {

        const Handling instant{.das = 0ms, .arr = 0ms, .softDropFactor = SoftDropFactor::Instant};
        app().start("mode=practice queue=OOOOO");
        app().model().setHandling(instant);
        app().type(Qt::Key_G);
        QTRY_COMPARE(hints().stepsLeft(), 5);
        for (int step = 0; step < 5; ++step)
            app().type(Qt::Key_G);
        QCOMPARE(app().facts("perfect_clear"), "perfect_clear=true");
        QVERIFY(app().model().game().handling() == instant);
        QCOMPARE(app().model().game().tally().finesseFaults, 0);
    }

    void aPerfectClearIsSteppedThroughFromWhereThePieceWasMoved()
    {

        app().start("mode=practice queue=IT board=X....XXXXX");
        app().type(Qt::Key_G);
        QTRY_COMPARE(hints().stepsLeft(), 1);
        for (const Qt::Key key : {Qt::Key_X, Qt::Key_Right, Qt::Key_Right, Qt::Key_G})
            app().type(key);
        QCOMPARE(app().facts("perfect_clear"), "perfect_clear=true");
    }

    void theSolverUsesAHalfTurnOnlyIfThePlayerHasOne()
    {
        for (const bool hasKey : {true, false}) {
            KeyBindings bindings;
            if (!hasKey)
                bindings.unbind(Command::HalfTurn, PhysicalKey::named("A").value());
            app().profile.preferences.setBindings(bindings);
            app().start("mode=practice no-hold queue=JZOOOOOO board=X...XXXXXX/X.X..XXXXX/..XXXXXXXX");
            app().type(Qt::Key_G);
            QTRY_VERIFY_WITH_TIMEOUT(textsIn(app().window).contains("perfect clear"), 30'000);
            QCOMPARE(textsIn(app().window).contains("A perfect clear in 2"), hasKey);
        }
    }

private:
    const Hints& hints() { return app().doing<PracticeActivity>().hints(); }
    GameModel& side(WellIndex well) { return app().doing<VersusActivity>().model().well(well); }

    void loseRound(Qt::Key hardDrop)
    {
        app().pass(1800ms);
        while (side(WellIndex::First).isRunning())
            app().type(hardDrop);
        QTRY_VERIFY(app().part<RoundOverlay>().isVisible());
    }
};

REGISTER_SUITE(EngineTest)

} // namespace stackwell

#include "engine_test.moc"
