#include "random_play.h"
#include "scenario.h"
#include "statistic.h"
#include "suite.h"

#include <QTest>

namespace stackwell {

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void eachFigureFollowsItsDefinition()
    {
        const Tally tally{.lines = 20,
                          .pieces = 50,
                          .attack = 30,
                          .clears = {2, 3, 0, 3},
                          .presses = 175,
                          .sent = 22,
                          .garbageCleared = 10};
        using enum Statistic;
        for (const auto& [statistic, value] : {std::pair(PiecesPerSecond, 2.5),
                                               {PressesPerPiece, 3.5},
                                               {QuadRate, 60},
                                               {Burns, 8},
                                               {AttackPerMinute, 90},
                                               {AttackPerPiece, 0.6},
                                               {VsScore, 200},
                                               {Cancelled, 8}}) {
            QCOMPARE(valueOf(statistic, tally, 20s), value);
            QCOMPARE(valueOf(statistic, {}, 0s), 0.0);
        }
    }

    void aGameCountsKeysHoldsDroughtsAndStalls()
    {
        Game game = newGame("mode=zen queue=OOOOIOOO board=XXXXXXXXX.");
        for (const Duration wait : {100ms, 100ms, 100ms, 100ms, 100ms, 201ms, 200ms}) {
            game.apply(game.time() + wait, Action::HardDrop, KeyState::Pressed);
            game.apply(game.time(), Action::HardDrop, KeyState::Released);
        }
        game.apply(game.time(), Action::Hold, KeyState::Pressed);
        const Tally& tally = game.tally();
        QCOMPARE(QList({tally.presses, tally.holds, tally.drought, tally.longestDrought, tally.stalls}),
                 QList({8, 1, 2, 4, 1}));
    }

    void aRaceHasASplitForEachTenLinesAndForItsEnd()
    {
        const Game game = replay(steadyRecording(setupFrom("mode=sprint goal=25"), 300));
        QCOMPARE(game.status(), Status::Won);
        const std::vector<Time>& splits = game.tally().splits;
        QCOMPARE(splits.size(), 3U);
        QVERIFY(splits[0] < splits[1] && splits[2] == game.time());
    }

    void aClearCutsAPieceApartAndGarbageLiftsItWhole()
    {
        Board board({4, 8});
        const Squares upright{{0, 0}, {0, 1}, {0, 2}, {0, 3}, {1, 3}};
        for (const Point square : upright)
            board.set(square, Cell(ShapeId{}));
        board.join(upright, {});
        board.removeRows(RowSet().set(1));
        board.raise(Row(4, Cell::garbage()));
        QCOMPARE(QList({board.isJoinedUp({0, 0}), board.isJoinedUp({0, 1}), board.isJoinedUp({0, 2}),
                        board.isJoinedRight({0, 3})}),
                 QList({false, false, true, true}));
        board.set({1, 3}, Cell());
        QVERIFY(!board.isJoinedRight({0, 3}));
    }
};

REGISTER_SUITE(FiguresTest)

} // namespace stackwell

#include "figures_test.moc"
