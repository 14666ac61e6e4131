#include "connection_text.h"
#include "rival_feed.h"
#include "simulated_room.h"
#include "sleep_counting_clock.h"
#include "suite.h"
#include "timeline.h"

#include <QTest>

namespace stackwell {

class RoomMatchTest : public QObject {
    Q_OBJECT

    static RoomOptions forPlayers(int count, int roundsToWin = 1)
    {
        return {.rules = {.roundsToWin = roundsToWin}, .fixedPlayers = count, .seed = Seed{7}};
    }

    static QString textOf(const std::optional<MatchOutcome>& outcome)
    {
        if (!outcome)
            return "no result";
        QStringList wins;
        for (const RoundSeat& seat : outcome->seats)
            wins.append(seat.name + '=' + QString::number(seat.wins));
        return (outcome->winner ? outcome->seats[indexOf(*outcome->winner)].name : "nobody") + ' ' + wins.join(' ');
    }

    static void startRound(SimulatedRoom& room, const QStringList& names)
    {
        for (const QString& name : names)
            room.join(name).timePerPiece = 700ms;
        QVERIFY(
            room.passUntil([&] { return room.guests[0].guest.isInRound() && room.guests[0].guest.roundTime() > 1s; }));
    }

private slots:
    void everySeatHasTheSameMatchWhateverTheNetworkDoes_data()
    {
        QTest::addColumn<int>("players");
        for (int players = kWellsInMatch.min; players <= kWellsInMatch.max; players += IS_SANITIZED ? 3 : 1)
            QTest::addRow("%d", players) << players;
    }
    void everySeatHasTheSameMatchWhateverTheNetworkDoes()
    {
        QFETCH(const int, players);
        SimulatedRoom room(forPlayers(players, players < 4 ? 2 : 1), static_cast<Seed>(players));
        room.network.setDelay(300ms);
        const SimulatedGuest& spectator = room.join("watcher", false);
        QVERIFY(room.passUntil([&] { return spectator.isIn(); }));
        for (int i = 0; i < players; ++i) {
            SimulatedGuest& player = room.join(QString::number(i));
            player.timePerPiece = 150ms + 25ms * room.random.below(8);
            player.misdropsPercent = 3;
            player.guest.well().setTargeting(kTargetings.at(i % kTargetings.size()));
        }
        const auto hasResult = [](const SimulatedGuest& guest) { return guest.match.has_value(); };
        while (!room.passUntil([&] { return std::ranges::all_of(room.guests, hasResult); }, 1500ms)
               && room.passed < 20min)
            room.network.cut(QString::number(room.random.below(players)));

        QVERIFY(room.match && room.match->winner);
        for (const SimulatedGuest& guest : room.guests) {
            QCOMPARE(textOf(guest.match), textOf(room.match));
            QVERIFY(guest.rounds == spectator.rounds);
            QCOMPARE(guest.outcomes, std::vector(guest.rounds.size(), RoomGuest::Outcome::Decided));
        }
        int garbageRows = 0;
        for (const Recording& round : spectator.rounds) {
            for (const WellIndex well : wellIndices(players)) {
                const Timeline timeline(round.only(well));
                QVERIFY(timeline.playsAsClaimed());
                garbageRows += timeline.lastGame().tally().garbageCleared;
            }
        }
        QVERIFY(garbageRows > 0);
    }

    void aGuestGetsTheSeatBackWithinThirtySeconds()
    {
        SimulatedRoom room(forPlayers(2));
        startRound(room, {"Ada", "Ben"});
        const RoomGuest& ada = room.guests[0].guest;
        const RoomGuest& ben = room.guests[1].guest;
        room.network.setBlocked("Ben", true);
        room.network.cut("Ben");
        room.pass(29s);
        QVERIFY(ada.member(ben.line().ownId())->isAway);
        QCOMPARE(ben.line().state(), HostLine::State::Reconnecting);
        for (const RoomGuest* each : {&ada, &ben})
            QVERIFY(each->well().model().game().tally().pieces > 35);

        room.network.setBlocked("Ben", false);
        room.pass(2s);
        QVERIFY(ben.isInRound() && !ada.member(ben.line().ownId())->isAway);
        QVERIFY(ada.round()->play.game(WellIndex::Second).time() > 31s);
    }

    void afterThatTheSeatIsLost()
    {
        SimulatedRoom room(forPlayers(2, 3));
        startRound(room, {"Ada", "Ben"});
        room.network.setBlocked("Ben", true);
        room.pass(34s);
        QCOMPARE(textOf(room.guests[0].match), "Ada Ada=1 Ben=0");
        QCOMPARE(room.guests[0].chat.last(), "Ben has lost the connection.");
        QCOMPARE(room.guests[1].ending(), ConnectionText::ofLostHost());
    }

    void aShortSleepCostsNobodyTheSeat()
    {
        ManualClock clock;
        const Clock counting = sleepCountingClock(clock.clock());
        clock.advance(1s);
        clock.sleep(8s);
        QCOMPARE(counting().steady, 9s);

        SimulatedRoom room(forPlayers(2));
        startRound(room, {"Ada", "Ben"});
        room.clock.sleep(8s);
        room.pass(5s);
        for (const SimulatedGuest& guest : room.guests)
            QVERIFY(guest.isIn() && guest.guest.well().model().game().time() > 13s);
    }

    void botsDoNotPlayOnAlone()
    {
        SimulatedRoom room;
        SimulatedGuest& ada = room.join("Ada");
        ada.getsReady = false;
        room.pass(1s);
        for (int i = 0; i < 3; ++i)
            ada.guest.lead(AddBot{1});
        ada.guest.setReady(true);
        room.pass(3s);
        ada.guest.well().giveUp();
        room.pass(1s);
        std::vector<int> places = placesIn(ada.rounds.at(0));
        QCOMPARE(places.front(), 4);
        std::ranges::sort(places);
        QCOMPARE(places, (std::vector{1, 2, 3, 4}));
    }

    void losingTheHostIsNobodysLoss()
    {
        SimulatedRoom room(forPlayers(2));
        startRound(room, {"Ada", "Ben"});
        room.pass(3s);
        room.host.reset();
        room.pass(1s);
        for (const SimulatedGuest& guest : room.guests) {
            QCOMPARE(guest.ending(), "The host has closed the room.");
            QCOMPARE(guest.outcomes, std::vector{RoomGuest::Outcome::BrokenOff});
            QVERIFY(!guest.match);
            for (const WellIndex well : wellIndices(2)) {
                const Timeline timeline(guest.rounds.front().only(well));
                QVERIFY(timeline.playsAsClaimed() && timeline.lastGame().tally().pieces > 2);
                QCOMPARE(timeline.lastGame().status(), Status::Stopped);
            }
        }
    }

    void aMatchGoesOnWithoutOneWhoLeaves()
    {
        SimulatedRoom room(forPlayers(3, 2));
        startRound(room, {"Ada", "Ben", "Cy"});
        room.guests[2].guest.line().leave();
        for (std::size_t rounds = 1; rounds <= 2; ++rounds) {
            QVERIFY(room.passUntil(
                [&] { return room.guests[1].guest.well().model().phase() == GameFeed::Phase::Playing; }));
            room.pass(1s);
            room.guests[1].guest.well().giveUp();
            QVERIFY(room.passUntil([&] { return room.guests[0].rounds.size() == rounds; }));
            QCOMPARE(placesIn(room.guests[0].rounds.back()), (std::vector{1, 2, 3}));
        }
        QCOMPARE(textOf(room.guests[0].match), "Ada Ada=2 Ben=0 Cy=0");
    }

    void aLatecomerWatchesAndPlaysTheNextMatch()
    {
        SimulatedRoom room({.rules = {.roundsToWin = 1}});
        startRound(room, {"Ada", "Ben"});
        room.pass(5s);
        SimulatedGuest& late = room.join("Cy");
        room.pass(1s);
        QVERIFY(late.guest.isInRound() && !late.guest.round()->ownWell);
        room.guests[0].guest.well().giveUp();
        room.pass(5s);
        QVERIFY(late.rounds == room.guests[1].rounds && late.match && !late.guest.isInRound());

        for (SimulatedGuest& guest : room.guests)
            guest.guest.setReady(true);
        QVERIFY(room.passUntil([&] { return late.guest.isInRound(); }));
        QCOMPARE(late.guest.round()->ownWell, WellIndex{2});
    }

    void aDivergedRoundIsVoidAndTheSecondDropsItsCause()
    {
        SimulatedRoom room(forPlayers(2));
        startRound(room, {"Ada", "Ben"});
        GameModel& bens = room.guests[1].guest.well().model();
        const auto diverge = [&] { bens.receive(Attack{1}); };
        diverge();
        QVERIFY(room.passUntil([&] { return !room.guests[0].outcomes.empty() && !room.guests[1].outcomes.empty(); }));
        for (const SimulatedGuest& guest : room.guests) {
            QCOMPARE(guest.outcomes, std::vector{RoomGuest::Outcome::Diverged});
            QCOMPARE(guest.guest.round()->seats[0].wins + guest.guest.round()->seats[1].wins, 0);
        }
        QVERIFY(room.passUntil([&] { return bens.phase() == GameFeed::Phase::Playing; }));
        diverge();
        room.pass(1s);
        QCOMPARE(room.guests[1].ending(), ConnectionText::ofGoodbye(Parting::DivergesOften));
    }

    void theNextRoundDoesNotWaitForEver()
    {
        SimulatedRoom room(forPlayers(2, 2));
        startRound(room, {"Ada", "Ben"});
        room.guests[1].getsReady = false;
        room.guests[1].guest.well().giveUp();
        room.pass(kLongestBreak - 1s);
        QVERIFY(!room.guests[0].guest.isInRound());
        room.pass(2s);
        QCOMPARE(room.guests[0].guest.round()->start.number, 2);
    }

    void aRivalMovesEvenlyThroughJitter()
    {
        SimulatedRoom room(forPlayers(2));
        room.network.setDelay(120ms);
        startRound(room, {"Ada", "Ben"});
        const RoomGuest& ada = room.guests[0].guest;
        const WellIndex rival = firstTargetOf(ada.round()->ownWell.value(), 2);
        RivalFeed feed(room.clock.clock(), nullptr);
        feed.start(ada.round()->play, rival, ada.roundTime());
        for (int frame = 0; frame < 400; ++frame) {
            const Time before = feed.game().time();
            room.pass(25ms);
            feed.advance();
            QVERIFY(frame < 80 || (feed.game().time() - before > 15ms && feed.game().time() - before < 35ms));
        }
        const Timeline played(ada.round()->play.recording().only(rival));
        QCOMPARE(hashOf(feed.game()), hashOf(played.gameAt(played.positionAt(feed.game().time()))));
    }
};

REGISTER_SUITE(RoomMatchTest)

} // namespace stackwell

#include "room_match_test.moc"
