#include "scenario.h"
#include "speed.h"
#include "suite.h"

#include <QTest>

#include <algorithm>
#include <array>
#include <cmath>

namespace stackwell {

class ClassicTest : public QObject {
    Q_OBJECT

private slots:
    void scenarios_data()
    {
        beginScenarios();
        const auto row = [](const char* name, const QString& setup, const QString& keys, const char* facts) {
            scenario(name, "mode=classic " + setup, keys, facts);
        };
        row("T appears with its pivot in column 4 and its top in the top row", "queue=T", "",
            "cells=3,18/4,18/4,19/5,18");
        row("I appears", "queue=I", "", "cells=3,19/4,19/5,19/6,19");
        row("O appears", "queue=O", "", "cells=4,18/4,19/5,18/5,19");
        row("I3 appears", "shapes=starter queue=I3", "", "cells=3,19/4,19/5,19");
        row("L3 appears", "shapes=starter queue=L3", "", "cells=4,18/4,19/5,19");
        row("the Starter T appears", "shapes=starter queue=T", "", "cells=3,19/4,18/4,19/5,19");
        row("a block of one square", "shapes=all queue=O1", "drop", "board=....O.....");
        row("one next block shows", "queue=TI", "", "next=I");

        row("left and right move one column", "queue=T", "left left right", "x=3");
        row("a wall stops it whole", "queue=I", "left left left left", "cells=0,19/1,19/2,19/3,19");
        row("the stack stops it whole", "queue=T board=..X.......*19", "left", "x=4");
        row("down moves a row and earns nothing", "queue=T", "down", "y=17 score=0");
        row("down never sets", "queue=T", QString("down ").repeated(30), "y=0 pieces=0");
        row("clockwise", "queue=L", "cw", "cells=4,17/4,18/4,19/5,17");
        row("counter-clockwise", "queue=L", "ccw", "cells=3,19/4,17/4,18/4,19");
        row("above the top row is off the grid", "queue=I", "cw", "cells=3,19/4,19/5,19/6,19");
        row("a row lower it turns", "queue=I", "down cw", "cells=4,16/4,17/4,18/4,19");
        row("no kicks", "queue=T", "cw left left left left cw", "x=0 turn=R");
        row("O stays", "queue=O", "down cw", "cells=4,17/4,18/5,17/5,18");
        row("no hold and no half turn", "queue=TI", "hold flip", "shape=T turn=0 hold=none");
        row("hard drop sets at once for nothing", "queue=TI", "drop", "board=....T...../...TTT.... score=0 shape=I");
        row("held keys repeat", "queue=T das=100 arr=10", "+left 110ms", "x=1");

        row("no fall before 500 ms", "queue=I", "499ms", "y=19");
        row("a fall at 500 ms", "queue=I", "500ms", "y=18");
        row("moves never restart the count", "queue=I", "400ms down left cw 100ms", "y=17");
        row("the count starts when it appears", "queue=TI", "300ms drop 499ms", "y=19");
        row("it rests until the next step", "queue=I", "9999ms", "y=0 pieces=0");
        row("the blocked step sets it", "queue=IT", "10000ms", "pieces=1 shape=T");

        row("one row", "queue=I board=XXX....XXX", "drop", "score=1 lines=1 board=");
        row("two rows", "queue=O board=XXXX..XXXX*2", "drop", "score=2 lines=2");
        row("three rows", "queue=I board=XXXX.XXXXX*3", "down cw drop", "score=3 board=....I.....");
        row("four rows earn the bonus", "queue=I board=XXXX.XXXXX*4", "down cw drop", "score=5 lines=4");
        row("five rows", "shapes=pentominoes queue=I5 board=XXXX.XXXXX*5", "down down cw drop", "score=6 lines=5");
        row("rows that are not adjacent", "queue=I board=XXXX.XXXXX/.JJJ.JJJJJ/XXXX.XXXXX/LLLL.LLLL.", "down cw drop",
            "lines=2 board=.JJJIJJJJJ/LLLLILLLL.");
        row("empty rows enter at the top", "size=4x8 queue=IO board=XXX.*7", "drop",
            "lines=1 board=XXX./XXX./XXX./XXX./XXX./XXX./XXX.");
        row("ten rows add a level", "size=4x8 level=3 queue=IIIIIIIIIII", QString("drop ").repeated(10),
            "level=4 lines=10");
        row("nine do not", "size=4x8 level=3 queue=IIIIIIIIIII", QString("drop ").repeated(9), "level=3");
        row("a block that cannot appear ends it", "queue=OO board=....X.....*18", "drop",
            "state=lost pieces=1 piece=none");
    }
    void scenarios() { checkScenario(); }

    void speedFollowsTheFormula()
    {
        for (int level = 1; level <= 40; ++level)
            QCOMPARE(wholeMilliseconds(classicFallInterval(level)),
                     std::max(50L, std::lround(500 * std::pow(0.85, level - 1))));
    }

    void blocksAreDrawnUniformly()
    {
        const Setup setup = setupFrom("mode=classic shapes=starter");
        Randomizer randomizer = makeRandomizer(setup.randomizer, setup.shapes, Seed{1});
        std::array<std::array<int, 3>, 3> pairs{};
        for (int i = 0; i < 9000; ++i) {
            const ShapeId first = deal(randomizer);
            ++pairs[indexOf(first)][indexOf(deal(randomizer))];
        }
        for (const auto& counts : pairs)
            QVERIFY(std::ranges::all_of(counts, [](int count) { return count > 880 && count < 1120; }));
    }
};

REGISTER_SUITE(ClassicTest)

} // namespace stackwell

#include "classic_test.moc"
