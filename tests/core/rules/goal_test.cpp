#include "goal_format.h"
#include "recording.h"
#include "scenario.h"
#include "suite.h"

#include <QTest>

namespace stackwell {

class GoalTest : public QObject {
    Q_OBJECT

private slots:
    void aGoalIsMetOrMissed_data()
    {
        QTest::addColumn<QString>("goal");
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("outcome");
        const QString gap = "queue=IOO board=XXX....XXX";
        const QString well = "queue=IO board=XXXXX.XXXX*4";
        const QString slot = "queue=TO board=XXXX....../XXX...XXXX/XXXX.XXXXX";
        const QString spin = "cw +down 5000ms -down cw drop";
        const auto row = [](const char* name, const QString& goal, const QString& setup, const QString& keys,
                            const QString& outcome) { QTest::newRow(name) << goal << setup << keys << outcome; };
        row("a line", "lines 1", gap, "drop", "met");
        row("not yet", "lines 2", gap, "drop", "open");
        row("on the last piece", "lines 1, pieces 1", gap, "drop", "met");
        row("too few pieces", "lines 2, pieces 1", gap, "drop", "pieces");
        row("grey rows", "garbage 1", gap, "drop", "met");
        row("coloured rows are no garbage", "garbage 1", "queue=I board=LLL....LLL", "drop", "open");
        row("a quad", "quad, attack 4", well, "cw drop", "met");
        row("a perfect clear", "perfect_clear", gap, "drop", "met");
        row("a T-spin double", "tsd", slot, spin, "met");
        row("a double is no single", "tss, pieces 1", slot, spin, "pieces");
        row("a drop is no spin", "spin, pieces 1", slot, "cw drop", "pieces");
        row("a combo", "combo 2", "queue=II board=XXX....XXX*2", "drop drop", "met");
        row("a combo out of reach", "combo 3, pieces 3", gap, "left drop", "pieces");
        row("low enough", "height 0", gap, "drop", "met");
        row("a hole is left", "lines 1, holes 0", "queue=I board=XXX....XXX/.XXXXXXXXX/X.XXXXXXXX", "drop", "open");
        row("a new hole", "lines 1, no_holes", gap, "left drop", "hole");
        row("a fault", "lines 1, faults 0", gap, "left right drop", "fault");
        row("a fault to spare", "lines 1, faults 1", gap, "left right drop", "met");
        row("in time", "lines 1, seconds 2", gap, "1999ms drop", "met");
        row("too late", "lines 1, seconds 2", gap, "2001ms drop", "time");
        row("garbage rises", "lines 4, no_rise", well + " waiting=4", "left left drop", "rose");
        row("garbage is cancelled", "lines 4, no_rise", well + " waiting=4", "cw drop", "met");
        row("the outline", "outline", "queue=O", "drop", "met");
        row("beside the outline", "outline", "queue=O", "left drop", "outline");
        row("a top-out", "lines 1", "queue=OOO board=....XX....*19", "drop drop drop", "top");
    }

    void aGoalIsMetOrMissed()
    {
        QFETCH(const QString, goal);
        QFETCH(const QString, setup);
        QFETCH(const QString, keys);
        QFETCH(const QString, outcome);
        Setup withGoal = setupFrom("mode=practice " + setup);
        withGoal.exerciseGoal = *parseGoal(goal, {*parseCells("e1 f1 e2 f2")});
        Game game(withGoal);
        game.skipTo(0s);
        press(game, keys);
        const std::optional<Miss> miss = game.field().goalProgress().value().miss();
        const QStringList misses{"outline", "hole", "fault", "rose", "pieces", "time", "top"};
        QCOMPARE(miss ? misses.at(static_cast<int>(*miss)) : (game.status() == Status::Won ? "met" : "open"), outcome);
        QCOMPARE(game.isOver(), outcome != "open");
    }

    void cheeseIsToppedUp()
    {
        Game game = newGame("mode=practice seed=3 cheese=4 queue=IIII");
        QCOMPARE(greyRowsIn(game), 4);
        const int gap = static_cast<int>(factsOf(game, "board=").section('=', 1).indexOf('.'));
        press(game, "cw " + QString(gap < 5 ? "left " : "right ").repeated(std::abs(gap - 5)) + "drop");
        QCOMPARE(factsOf(game, "lines="), "lines=1");
        press(game, "drop");
        QCOMPARE(greyRowsIn(game), 4);
    }

    void timedGarbageComesAtItsRate()
    {
        Game game = newGame("mode=practice timed-garbage=60");
        press(game, "11000ms drop drop");
        QCOMPARE(greyRowsIn(game), 10);
    }

    void backfireReturnsItsShareOfAnAttack()
    {
        for (const auto& [percent, rows] : {std::pair(0, 0), {50, 2}, {100, 4}}) {
            Game game =
                newGame(QString("mode=practice queue=IO board=L........./LLLLL.LLLL*4 backfire=%1").arg(percent));
            press(game, "cw drop 2000ms drop");
            QCOMPARE(greyRowsIn(game), rows);
        }
    }

private:
    static qsizetype greyRowsIn(const Game& game) { return factsOf(game, "board=").count('X') / 9; }
};

REGISTER_SUITE(GoalTest)

} // namespace stackwell

#include "goal_test.moc"
