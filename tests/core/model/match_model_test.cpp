#include "match_model.h"
#include "recording_format.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"

#include <QSignalSpy>
#include <QTest>

namespace stackwell {

class MatchModelTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundIsWonAndEveryWellReplays_data()
    {
        QTest::addColumn<int>("wells");
        for (const int wells : {2, 3, 8})
            QTest::addRow("%d wells", wells) << wells;
    }
    void aRoundIsWonAndEveryWellReplays()
    {
        QFETCH(const int, wells);
        Round round("queue=I board=XXX....XXX", wells);
        const QSignalSpy ended(&round.model, &MatchModel::roundEnded);
        QVERIFY(std::ranges::equal(round.left.game().field().next(), round.right.game().field().next()));
        round.left.tap(Action::HardDrop);
        QTRY_COMPARE(round.right.game().field().incoming().rows(), 10);

        round.right.pause();
        QCOMPARE(round.left.phase(), GameModel::Phase::Paused);
        QCOMPARE(round.model.phase(), GameModel::Phase::Paused);
        round.model.resume(0s);
        round.right.tap(Action::Clockwise);
        for (int loser = 1; loser < wells; ++loser) {
            QVERIFY(round.model.isRunning());
            for (GameModel& well = round.model.well(static_cast<WellIndex>(loser)); well.isRunning();) {
                round.clock.pass(10ms, well);
                well.tap(Action::HardDrop);
            }
        }
        QTRY_COMPARE(round.model.phase(), GameModel::Phase::Over);
        QCOMPARE(ended.size(), 1);
        QCOMPARE(round.left.game().status(), Status::Won);
        QCOMPARE(round.model.match().wins(WellIndex::First), 1);
        QCOMPARE(round.model.match().placeOf(WellIndex::Second), wells);

        const Recording stored = decodeRecording(encodeRecording(round.model.recording(), {}))->recording;
        for (const WellIndex well : round.model.match().wells())
            QVERIFY(replay(stored.only(well)) == round.model.well(well).game());
    }

    void theWinnersClockStopsWithTheLosers()
    {
        Round round("");
        round.clock.pass(700ms, round.right);
        while (round.right.isRunning())
            round.right.tap(Action::HardDrop);
        round.clock.pass(500ms, round.left);
        QCOMPARE(round.left.game().status(), Status::Won);
        QCOMPARE(round.left.game().time(), 700ms);
    }

    /// Both pieces lie above the well and lose when they lock. A move puts the left one's lock off.
    void whoWentOutFirstLosesWhicheverTimerIsLate()
    {
        for (const WellIndex firstToWake : {WellIndex::First, WellIndex::Second}) {
            Round round("queue=OO board=XXXXXXXXX.*20");
            round.clock.pass(1ms, round.left);
            round.left.tap(Action::Left);
            round.clock.pass(900ms, round.model.well(firstToWake));
            QVERIFY(round.model.match().roundWinner() == WellIndex::First);
            QCOMPARE(round.left.game().time(), 500ms);
        }
    }

    void goingOutAtTheSameInstantIsADraw()
    {
        Round round("queue=OO board=XXXXXXXXX.*20");
        round.clock.pass(900ms, round.left);
        QCOMPARE(round.model.phase(), GameModel::Phase::Over);
        QVERIFY(!round.model.match().roundWinner());
    }

    void attacksAtTheSameInstantDoNotDependOnWhoMovedFirst()
    {
        Round round("queue=I board=XXX....XXX");
        round.left.tap(Action::HardDrop);
        round.right.tap(Action::HardDrop);
        round.model.settle();
        QCOMPARE(round.left.game().field().incoming().rows(), 10);
        QCOMPARE(round.right.game().field().incoming().rows(), 10);
    }

    void aFrozenWellKeepsItsInstant()
    {
        Round round("");
        round.clock.pass(100ms, round.left);
        round.left.freeze();
        round.clock.pass(4ms, round.right);
        QCOMPARE(round.left.game().time(), 100ms);
        round.left.unfreeze();
        QCOMPARE(round.right.game().time(), 104ms);
    }

    void sleepPausesEveryWell()
    {
        Round round("");
        round.clock.sleep(1h);
        round.right.catchUp();
        QCOMPARE(round.model.phase(), GameModel::Phase::Paused);
        QVERIFY(!round.left.isRunning() && !round.right.isRunning());
    }

private:
    struct Round {
        explicit Round(const QString& words, int wells = 2)
            : model(clock.clock(), Match(std::vector<int>(wells), 2))
        {
            model.startRound({{}, setupFrom("mode=versus " + words), std::vector<WellRecording>(wells)}, 0s);
        }

        ManualClock clock;
        MatchModel model;
        GameModel& left = model.well(WellIndex::First);
        GameModel& right = model.well(WellIndex::Second);
    };
};

REGISTER_SUITE(MatchModelTest)

} // namespace stackwell

#include "match_model_test.moc"
