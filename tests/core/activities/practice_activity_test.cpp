#include "practice_activity.h"
#include "running_copy.h"
#include "scenario.h"
#include "suite.h"

#include <QTest>

#include <algorithm>
#include <span>

namespace stackwell {

class PracticeActivityTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAPositionIsKept()
    {
        const QList<std::pair<Edit, int>> savesAfter{{SetGravity{true}, 0},
                                                     {ClearBoard{}, 0},
                                                     {PaintCell{{0, 0}, Cell::garbage()}, 1},
                                                     {SetPieces{ShapeId{}, {}}, 1}};
        for (const auto& [edit, saves] : savesAfter) {
            const Sandbox sandbox;
            RunningCopy copy(sandbox);
            copy.start("mode=practice");
            copy.doing<PracticeActivity>().edit(edit);
            QVERIFY(copy.leave());
            QCOMPARE(copy.profile.savedGames().size(), saves);
        }
    }

    void aChosenQueueIsFollowedByAFreshBagFromRules2()
    {
        for (const auto& [version, isFresh] : {std::pair(1, false), {2, true}}) {
            Setup setup = setupFrom("mode=practice seed=1 queue=TIOLJSZ");
            const SetPieces oneBag{{}, setup.queue};
            setup.queue.clear();
            setup.rulesVersion = version;
            const Game game = replay(soloRecording({}, setup, {}, {{0s, Edit(oneBag)}}));
            const std::vector<ShapeId> coming = game.field().peek(13);
            QCOMPARE(std::ranges::is_permutation(std::span(coming).last(7), oneBag.queue), isFresh);
        }
    }

    void whatIsAllUndoneIsNotKept()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("mode=practice");
        copy.tap(Action::HardDrop);
        copy.saveNow();
        copy.doing<PracticeActivity>().history().undo();
        QVERIFY(copy.leave());
        QVERIFY(copy.profile.savedGames().isEmpty());
    }

    void aPaintedBoardThatIsEndedStaysAsAReplay()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("mode=practice");
        copy.model().edit(PaintCell{{0, 0}, Cell::garbage()});
        copy.model().stop();
        QCOMPARE(copy.profile.replays.list().size(), 1);
    }

    void aSavedPositionOutlastsARestartAndAnEnd()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("mode=practice");
        copy.tap(Action::HardDrop);
        const GameId id = copy.model().gameId();
        QVERIFY(copy.leave() && copy.continueGame(id));
        QVERIFY(copy.open(copy.doing<PracticeActivity>().restart()));
        QVERIFY(copy.continueGame(id));
        copy.model().stop();
        QVERIFY(copy.leave() && copy.continueGame(id));
        QVERIFY(copy.model().isInProgress());
    }

    void pagesThatAreOnlyLookedAtTurnWithoutADisk()
    {
        const Sandbox sandbox;
        writeBytes(sandbox.pathOf("data"), "a file where the folder should be");
        RunningCopy copy(sandbox);
        QVERIFY(copy.open(std::move(*PracticeActivity::fromFumen(copy.context, *encodeFumen(Fumen(3))))));
        QVERIFY(copy.open(copy.doing<PracticeActivity>().turnPage(1)));
        copy.tap(Action::HardDrop);
        QVERIFY(!copy.open(copy.doing<PracticeActivity>().turnPage(1)));
        QCOMPARE(copy.doing<PracticeActivity>().pageIndex(), 1);
    }
};

REGISTER_SUITE(PracticeActivityTest)

} // namespace stackwell

#include "practice_activity_test.moc"
