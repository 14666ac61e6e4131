#include "chat_panel.h"
#include "game_view.h"
#include "join_activity.h"
#include "match_view.h"
#include "room_round_activity.h"
#include "round_overlay.h"
#include "small_well.h"
#include "versus_activity.h"
#include "window_suite.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace stackwell {

/// The window in a room on loopback, with a friend who has no window.
class RoomTest : public WindowSuite {
    Q_OBJECT

    RoomActivity& host()
    {
        app().profile.preferences.set(pref::kPlayerName, "Ada");
        app().profile.preferences.set(pref::kRoundsToWin, 1);
        app().window.navigator().run(Command::SetUpVersus);
        clickButton(app().window, "Host");
        auto& room = app().doing<RoomActivity>();
        [&] { QTRY_VERIFY(room.guest()->self() != nullptr); }();
        return room;
    }

    std::unique_ptr<RoomGuest> friendWith(const Invite& invite)
    {
        auto guest = std::make_unique<RoomGuest>(*m_network, invite, Hello{"<i>Ben"}, app().clock.clock());
        guest->open();
        return guest;
    }

    /// Lets game time pass, and the network keep up with it.
    void playFor(Duration duration, RoomGuest& other)
    {
        for (const Time end = other.roundTime() + duration; other.roundTime() < end;) {
            app().clock.advance(500ms);
            QTRY_VERIFY(!other.isInRound() || std::ranges::all_of(wellIndices(2), [&](WellIndex well) {
                return !other.round()->play.isPlaying(well)
                    || other.round()->play.game(well).time() > other.roundTime() - 1s;
            }));
        }
    }

    void startMatchWith(RoomGuest& ben)
    {
        QTRY_VERIFY(ben.self() != nullptr);
        ben.setReady(true);
        clickButton(app().window, "Ready");
        QTRY_VERIFY(ben.isInRound() && app().isDoing<RoomRoundActivity>());
        playFor(kCountdownLength + 500ms, ben);
    }

    std::unique_ptr<Network> m_network = std::move(*openNetwork(Network::Reach::ThisComputer));

private slots:
    void aMatchIsPlayedKeptAndPlayedAgain()
    {
        RoomActivity& room = host();
        clickButton(app().window, "Copy Invite");
        const std::unique_ptr<RoomGuest> ben = friendWith(*findInvite(QGuiApplication::clipboard()->text()));
        QTRY_VERIFY(ben->self() != nullptr);
        ben->say("<b>hi</b>");
        QTRY_VERIFY(app().part<ChatPanel>().findChild<QPlainTextEdit*>()->toPlainText().endsWith("<i>Ben: <b>hi</b>"));
        startMatchWith(*ben);

        const GameModel& own = room.guest()->well().model();
        app().type(Qt::Key_Space);
        QCOMPARE(own.game().tally().pieces, 1);
        // The menu takes the focus, and pauses nothing.
        app().send(QEvent::KeyPress, Qt::Key_Left, 0, 0);
        app().type(Qt::Key_Escape);
        QVERIFY(app().part<RoundOverlay>().isVisible() && own.isRunning() && own.game().heldActions().isEmpty());
        app().type(Qt::Key_Escape);
        QVERIFY(!app().part<RoundOverlay>().isVisible());

        ben->well().giveUp();
        playFor(3s, *ben);
        QTRY_VERIFY(textsIn(app().window).contains("You won!"));
        app().profile.replays.finishWriting();
        const RecordingSummary kept = app().profile.replays.list().at(0).summary;
        QCOMPARE(kept.result().pieces, 1);
        QVERIFY(kept.wells[0].player.kind == PlayerKind::Person
                && kept.wells[1].player.kind == PlayerKind::RemotePerson);

        ben->setReady(true);
        app().clock.advance(2s);
        app().type(Qt::Key_Return);
        QTRY_VERIFY(ben->isInRound() && own.phase() == GameModel::Phase::Countdown);
    }

    void aHostWhoLeavesIsAskedAndNobodyLoses()
    {
        const std::unique_ptr<RoomGuest> ben = friendWith(host().invite().value());
        startMatchWith(*ben);
        answerWith("Cancel");
        QVERIFY(!app().leave());
        answerWith("Close the Room");
        QVERIFY(app().leave());
        QTRY_COMPARE(ben->round()->outcome, RoomGuest::Outcome::BrokenOff);
    }

    void aRoundThatStartsBehindAQuestionIsShownAfterIt()
    {
        const std::unique_ptr<RoomGuest> ben = friendWith(host().invite().value());
        QTRY_VERIFY(ben->self() != nullptr);
        app().clock.advance(1s);
        QTRY_VERIFY(app().doing<RoomActivity>().guest()->pingMsOf(ben->line().ownId()));
        clickButton(app().window, "Ready");
        ben->setReady(true);
        connect(&app().doing<RoomActivity>(), &RoomActivity::roundStarted, this, [] { answerWith("Cancel"); });
        QVERIFY(!app().leave());
        app().clock.advance(1s);
        QTRY_VERIFY(app().isDoing<RoomRoundActivity>());
    }

    void aGuestWithoutTheInviteIsLetInByTheCode()
    {
        const std::unique_ptr<RoomGuest> ben = friendWith({{"127.0.0.1"}, host().invite().value().port});
        QTRY_COMPARE(ben->line().state(), HostLine::State::AwaitingApproval);
        QTRY_VERIFY(
            textsIn(app().window).contains(QString::number(static_cast<int>(ben->line().approvalCode())) + '?'));
        clickButton(app().window, "Let In");
        QTRY_VERIFY(ben->self() != nullptr);
    }

    void aPastedInviteJoins()
    {
        std::optional<RoomHost> server(std::in_place, *m_network, RoomOptions(), app().clock.clock());
        QGuiApplication::clipboard()->setText("Come: " + server->listen({{}, Port::AnyFree})->text() + '!');
        app().type(Qt::Key_V, Qt::ControlModifier);
        QTRY_VERIFY(textsIn(app().window).contains("A match needs two players"));
        server.reset();
        QTRY_VERIFY(textsIn(app().window).contains("The host has closed the room."));
    }

    void aMistypedInviteIsExplainedInPlace()
    {
        QGuiApplication::clipboard()->clear();
        app().type(Qt::Key_J, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "stackwell://127.0.0.1:1/abc");
        app().type(Qt::Key_Return);
        QVERIFY(app().isDoing<JoinActivity>() && textsIn(app().window).contains("cut short"));
    }

    void aLocalMatchOfEightHasTargetsAndPlaces()
    {
        app().profile.preferences.set(pref::kBotCount, 7);
        app().start("mode=versus");
        app().pass(kCountdownLength + 100ms);
        const QList<SmallWell*> rivals = app().part<MatchView>().findChildren<SmallWell*>();
        QCOMPARE(rivals.size(), 7);
        QVERIFY(rivals.first()->aim().isViewersTarget && rivals.last()->aim().isAtViewer);
        app().type(Qt::Key_T);
        QCOMPARE(app().profile.preferences.get(pref::kTargeting), Targeting::Payback);

        app().type(Qt::Key_Space);
        const GameId saved = app().model().gameId();
        QVERIFY(app().leave() && app().continueGame(saved));
        app().window.navigator().run(Command::EndGame);
        std::vector<int> places = app().doing<VersusActivity>().finishedRounds().at(0).places;
        QCOMPARE(places.front(), 8);
        std::ranges::sort(places);
        QCOMPARE(places, (std::vector{1, 2, 3, 4, 5, 6, 7, 8}));
    }
};

REGISTER_SUITE(RoomTest)

} // namespace stackwell

#include "room_test.moc"
