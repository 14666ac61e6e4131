#include "practice_activity.h"
#include "running_copy.h"
#include "suite.h"

#include <QTest>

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

    void aSavedPositionOutlastsARestart()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("mode=practice");
        copy.tap(Action::HardDrop);
        const GameId id = copy.model().gameId();
        QVERIFY(copy.leave() && copy.continueGame(id));
        QVERIFY(copy.open(copy.doing<PracticeActivity>().restart()));
        QCOMPARE(copy.profile.savedGames().size(), 1);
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
