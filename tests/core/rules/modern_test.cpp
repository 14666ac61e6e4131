#include "scenario.h"
#include "speed.h"
#include "suite.h"

#include <QRegularExpression>
#include <QTest>

#include <array>
#include <cmath>

namespace stackwell {

class ModernTest : public QObject {
    Q_OBJECT

private slots:
    void holdAndEnd_data()
    {
        beginScenarios();
        scenario("appears, and drops a row at once", "queue=TIOLJSZ", "", "x=4 y=19 next=IOLJS");
        scenario("stays above if that row is taken", "queue=T board=....X.....*20", "", "y=20 state=playing");
        scenario("hold takes the next", "queue=TIO", "cw left hold", "shape=I hold=T");
        scenario("hold works once for each piece", "queue=TIO", "hold hold", "shape=I hold=T");
        scenario("a held piece comes back afresh", "queue=TIO", "cw left hold drop 900ms hold 999ms",
                 "shape=T hold=O turn=0 x=4 y=19");
        scenario("no hold", "mode=custom no-hold queue=TI", "hold", "shape=T hold=none");
        scenario("block out", "queue=OO board=....X.....*19", "drop", "state=lost pieces=1");
        scenario("block out from hold", "queue=TI board=......X...*21", "hold", "state=lost pieces=0");
        scenario("lock out", "queue=OT board=XXXXXX....*20", "left left left left drop", "state=lost pieces=1");
        scenario("locking partly above is allowed", "queue=OT board=XX........*19", "left left left left drop",
                 "state=playing");
        scenario("keys after the end do nothing", "queue=OO board=....X.....*19", "drop 500ms drop left",
                 "pieces=1 time_ms=0");
    }
    void holdAndEnd() { checkScenario(); }

    void lockDelay_data()
    {
        beginScenarios();
        const QString setup = "queue=TI sdf=instant";
        scenario("rests for 499 ms", setup, "down 499ms", "y=0 pieces=0");
        scenario("locks at 500", setup, "down 500ms", "pieces=1");
        scenario("a shift resets", setup, "down 400ms left 499ms", "pieces=0");
        scenario("a turn resets", setup, "down 400ms cw 499ms", "pieces=0");
        scenario("a blocked shift does not", setup, "left left left down 400ms left 100ms", "pieces=1");
        scenario("14 resets", setup, "down " + QString("400ms left 400ms right ").repeated(7), "pieces=0");
        scenario("the 15th is carried out, and locks", setup, "down " + QString("left right ").repeated(7) + "left",
                 "board=...T....../..TTT.....");
        scenario("moves in mid-air are free", setup, QString("left right ").repeated(20) + "down left", "pieces=0");
        scenario("a lower row gives new resets", setup + " board=XXXXX.....",
                 "down " + QString("left right ").repeated(6) + "right right down "
                     + QString("right left ").repeated(7),
                 "pieces=0 y=0");
        scenario("spinning on the floor ends", setup, "+down " + QString("100ms cw ").repeated(16), "pieces=1");
        scenario("sliding over a gap ends", setup + " board=XXXX.XXXXX",
                 "down " + QString("100ms left 100ms right ").repeated(8), "pieces=1");
        scenario("hammering does not slow the fall", "queue=O", QString("100ms cw left right ").repeated(50), "y=14");
        scenario("hard drop just after a lock is ignored", setup, "down 549ms drop", "pieces=1 shape=I");
        scenario("but not for long", setup, "down 550ms drop", "pieces=2");
        scenario("nor after a hard drop", setup, "drop drop", "pieces=2");
    }
    void lockDelay() { checkScenario(); }

    void handling_data()
    {
        beginScenarios();
        scenario("a press shifts at once", "queue=T", "+right 166ms", "x=5");
        scenario("repeats after the delay", "queue=T", "+right 167ms", "x=6");
        scenario("then at the interval", "queue=T", "+right 200ms", "x=7");
        scenario("ARR 0 goes to the wall", "queue=T arr=0", "+left 167ms", "x=1");
        scenario("the later press wins", "queue=T", "+right 100ms +left 167ms", "x=3");
        scenario("then the other takes over", "queue=T arr=0", "+right 200ms left 166ms", "x=7");
        scenario("after its delay", "queue=T arr=0", "+right 200ms left 167ms", "x=8");
        scenario("the charge carries over", "queue=TT arr=0", "+left 200ms drop", "x=1 pieces=1");
        scenario("DCD holds it back", "queue=TT arr=0 dcd=40", "+left 200ms drop 39ms", "x=4");
        scenario("for that long", "queue=TT arr=0 dcd=40", "+left 200ms drop 40ms", "x=1");
        scenario("soft drop moves a row at once", "queue=T", "+down 49ms", "y=18 score=1");
        scenario("then at twenty times gravity", "queue=T", "+down 100ms", "y=16 score=3");
        scenario("instant soft drop does not lock", "queue=T sdf=instant", "down", "y=0 score=19 pieces=0");
        scenario("drop, then move", "queue=OT", "drop left", "board=....OO..../....OO.... x=3");
        scenario("move, then drop", "queue=OT", "left drop", "board=...OO...../...OO..... x=4");
        scenario("a held hard drop drops once", "queue=OT", "+drop 900ms", "pieces=1");
        scenario("a held turn turns once", "queue=TT", "+cw 900ms drop", "turn=0");
    }
    void handling() { checkScenario(); }

    void keysHeldInTheCountdownActOnTheFirstPiece()
    {
        for (const bool isOn : {true, false}) {
            Game game(setupFrom("queue=IT"), {.arr = 0ms, .initialRotation = isOn, .initialHold = isOn});
            for (const Action action : {Action::Hold, Action::Clockwise, Action::Right})
                game.apply(-1s, action, KeyState::Pressed);
            game.skipTo(0s);
            QCOMPARE(factsOf(game, "shape turn x"), isOn ? "shape=T turn=R x=8" : "shape=I turn=0 x=7");
        }
    }

    void spins_data()
    {
        beginScenarios();
        const QString slot = "sdf=instant board=XXXX....../XXX...XXXX/XXXX.XXXXX queue=";
        scenario("T-spin double, hard-dropped no rows", slot + "T", "cw down cw drop", "spin=full rows=2 attack=4");
        scenario("the same, locked by time", slot + "T", "cw down cw 500ms", "spin=full rows=2");
        scenario("no turn, no spin", slot + "T", "cw down drop", "spin=none rows=1");
        scenario("other pieces never spin", "sdf=instant board=XXXX.X..../XXX...XXXX/XXXX.XXXXX queue=O",
                 "down cw drop", "spin=none");
        scenario("mini", "sdf=instant queue=T board=.XXXXXXXXX", "left left left down cw drop",
                 "spin=mini rows=1 attack=0");
        scenario("a fall cancels it", "queue=T board=.XXXXXXXXX", "left left left cw left drop", "spin=none rows=1");
        scenario("triple by the fifth kick",
                 "sdf=instant queue=T board=XX......../X........./X.XXXXXXXX/X..XXXXXXX/X.XXXXXXXX",
                 "down left left cw drop", "spin=full rows=3 attack=6");
        scenario("the fifth kick upgrades a mini",
                 "sdf=instant queue=T board=XX......../X........./X.XXXXXXXX/X..XXXXXXX/X..XXXXXXX",
                 "down left left cw drop", "spin=full rows=2");
    }
    void spins() { checkScenario(); }

    void scoreTable_data()
    {
        QTest::addColumn<Points>("points");
        QTest::addColumn<int>("attack");
        // Locks in order: the rows, after `t` for a T-spin or `m` for a mini, and before `p` for a perfect clear.
        const auto row = [](const char* locks, Points points, int attack) { QTest::newRow(locks) << points << attack; };
        row("0", 0, 0);
        row("1", 100, 0);
        row("2", 300, 1);
        row("3", 500, 2);
        row("4", 800, 4);
        row("5", 1200, 5);
        row("6", 1600, 6);
        row("m0", 100, 0);
        row("m1", 200, 0);
        row("m2", 400, 1);
        row("t0", 400, 0);
        row("t1", 800, 2);
        row("t2", 1200, 4);
        row("t3", 1600, 6);
        row("1p", 900, 10);
        row("2p", 1500, 11);
        row("3p", 2300, 12);
        row("4p", 2800, 14);
        row("5p", 3200, 15);
        row("4 0 4", 1200, 5);
        row("m1 0 t2", 1800, 5);
        row("4 t0 m1", 300, 1);
        row("4 0 1 0 4", 800, 4);
        row("t0 4", 800, 4);
        row("5 0 6", 2400, 7);
        row("1 1", 150, 0);
        row("1 1 1", 200, 1);
        row("1 1 0 1", 100, 0);
        row("4 4p", 4450, 15);
    }
    void scoreTable()
    {
        QFETCH(const Points, points);
        QFETCH(const int, attack);
        for (const int level : {1, 7}) {
            const Lock last = scored(QString(QTest::currentDataTag()).split(' '), level);
            QCOMPARE(last.points, points * level);
            QCOMPARE(last.attack, attack);
        }
    }

    void comboAttack()
    {
        const std::array added{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5};
        for (int combo = 0; combo < std::ssize(added); ++combo)
            QCOMPARE(scored(QStringList(combo + 1, "1"), 1).attack, added[combo]);
    }

    void gravityFollowsTheFormula()
    {
        for (int level = 1; level <= 30; ++level) {
            const int steps = std::min(level, 20) - 1;
            const double seconds = std::max(std::pow(0.8 - 0.007 * steps, steps), 1.0 / 1200);
            QCOMPARE(modernFallInterval(level).count(), std::llround(seconds * 1e6));
        }
    }

private:
    static Lock scored(const QStringList& locks, int level)
    {
        ModernScoring scoring;
        Lock lock;
        for (QString word : locks) {
            lock = {};
            lock.perfectClear = word.endsWith('p');
            lock.spin = static_cast<Spin>(QString("mt").indexOf(word.front()) + 1);
            lock.rows = (1U << word.remove(QRegularExpression("[a-z]")).toUInt()) - 1;
            Tally tally;
            tally.level = level;
            scoring.score(lock, tally, level, {});
        }
        return lock;
    }
};

REGISTER_SUITE(ModernTest)

} // namespace stackwell

#include "modern_test.moc"
