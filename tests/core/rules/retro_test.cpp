#include "bundled_shapes.h"
#include "scenario.h"
#include "speed.h"
#include "suite.h"
#include "text_input.h"

#include <QTest>

#include <array>

namespace stackwell {

class RetroTest : public QObject {
    Q_OBJECT

private slots:
    void scenarios_data()
    {
        beginScenarios();
        const auto row = [](const QString& name, const QString& setup, const QString& keys, const QString& facts) {
            scenario(name, "mode=retro " + setup, keys, facts);
        };
        row("60.0988 frames a second", "", "3005f", "time_ms=50000");
        row("no hold, hard drop or half turn", "queue=TI", "hold drop flip", "shape=T turn=0 pieces=0 next=I");
        row("turns at the top", "queue=I", "cw", "cells=5,18/5,19/5,20/5,21");
        row("no kicks", "queue=I", "cw +left 60f cw", "x=0 turn=R");
        row("clockwise wins", "queue=T", "+ccw +cw 1f", "turn=R");
        row("a held key shifts on frame 0", "queue=T", "+left 16f", "x=4");
        row("on frame 16", "queue=T", "+left 17f", "x=3");
        row("not before 22", "queue=T", "+left 22f", "x=3");
        row("on frame 22", "queue=T", "+left 23f", "x=2");
        row("right wins", "queue=T", "+left +right 1f", "x=6");
        row("down stops shifting", "queue=T", "+down +left 30f", "x=5");
        row("a blocked shift is retried every frame", "queue=T board=...X......*20", "+left 1f +cw 2f", "turn=R x=5");
        row("the wall charge", "queue=T board=...X......*20", "+left 1f +ccw 2f", "turn=L x=4");
        row("the first piece waits 96 frames", "level=19 queue=T", "96f", "y=19");
        row("and then falls", "level=19 queue=T", "97f", "y=18");
        row("soft drop steps on frame 2", "queue=O", "+down 3f", "y=18");
        row("and on 4", "queue=O", "+down 5f", "y=17");
        row("it pays a point a row", "queue=OT", "+down 39f", "pieces=1 score=18");
        row("unless it is let go", "level=19 queue=OT", "+down 20f -down 30f", "pieces=1 score=0");
        row("it must be pressed for each piece", "queue=OT", "+down 80f", "shape=T y=19");
        row("a clear adds 17 frames or more", "queue=OT board=XXXX..XXXX", "+down 39f 26f", "lines=1 piece=none");
        row("and 20 or fewer", "queue=OT board=XXXX..XXXX", "+down 39f 30f", "shape=T");
        row("appearing on the stack is allowed", "queue=T board=.....X....*20", "50f", "state=playing");
        row("locking there is not", "queue=T board=.....X....*20", "97f", "state=lost");

        const std::array framesPerRow{48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2};
        for (int level = 0; level < 20; ++level) {
            const QString setup = QString("queue=T level=%1").arg(level);
            row(setup + " waits", setup, QString("97f %1f").arg(framesPerRow[level] - 1), "y=18");
            row(setup + " falls", setup, QString("97f %1f").arg(framesPerRow[level]), "y=17");
        }
        for (const auto& [pivotRow, frames] :
             {std::pair(2, 12), {5, 12}, {6, 14}, {9, 14}, {10, 16}, {13, 16}, {14, 18}, {1, 10}}) {
            const QString setup =
                "queue=OT" + (pivotRow > 1 ? QString(" board=....X.....*%1").arg(pivotRow - 1) : QString());
            const QString keys = QString("+down %1f %2f").arg(1 + 2 * (20 - pivotRow)).arg(frames - 1);
            row(setup + " entry delay", setup, keys, "pieces=1 piece=none");
            row(setup + " enters", setup, keys + " 1f", "shape=T");
        }
    }
    void scenarios() { checkScenario(); }

    void fastestLevels()
    {
        QCOMPARE(retroFramesPerRow(28), 2);
        QCOMPARE(retroFramesPerRow(29), 1);
        QCOMPARE(retroFramesPerRow(200), 1);
    }

    void scoreUsesTheLevelAfterTheClear()
    {
        for (const auto& [rows, points] : {std::pair(1, 40), {2, 100}, {3, 300}, {4, 1200}}) {
            QCOMPARE(tallyAfter({.level = 5}, rows).score, points * 6);
            QCOMPARE(tallyAfter({.lines = 59, .level = 5}, rows).score, points * 7);
        }
        QCOMPARE(tallyAfter({.score = 999'000, .level = 19}, 4).score, 999'999);
    }

    void firstLevelUp()
    {
        const std::array lines{10,  20,  30,  40,  50,  60,  70,  80,  90,  100,
                               100, 100, 100, 100, 100, 100, 110, 120, 130, 140};
        for (int level = 0; level < 20; ++level) {
            QCOMPARE(tallyAfter({.lines = lines[level] - 2, .level = level}, 1).level, level);
            QCOMPARE(tallyAfter({.lines = lines[level] - 1, .level = level}, 1).level, level + 1);
            QCOMPARE(tallyAfter({.lines = lines[level] + 9, .level = level}, 1).level, level + 2);
        }
    }

    void randomizer()
    {
        const std::array steps{0x8988, 0x44C4, 0x2262, 0x1131, 0x0898, 0x044C, 0x0226};
        for (std::size_t i = 0; i < steps.size(); ++i)
            QCOMPARE(RetroRandomizer(tetrominoes(), Seed{i}).shiftRegister(), steps[i]);
        RetroRandomizer dealer(tetrominoes(), Seed{0});
        QString names;
        while (names.size() < 20)
            names += toQString(tetrominoes()[dealer.deal()].name);
        QCOMPARE(names, "LSSTOISTJILSLISTLSSJ");
        QCOMPARE(dealer.shiftRegister(), 0x3420);
    }

private:
    static Tally tallyAfter(Tally tally, int rows)
    {
        Lock lock;
        lock.rows = (1U << rows) - 1;
        RetroScoring::score(lock, tally, tally.level, {});
        tally.add(lock);
        return tally;
    }
};

REGISTER_SUITE(RetroTest)

} // namespace stackwell

#include "retro_test.moc"
