#include "bundled_shapes.h"
#include "random_play.h"
#include "scenario.h"
#include "suite.h"
#include "text_input.h"

#include <QTest>

#include <algorithm>
#include <set>

namespace stackwell {

class ModesTest : public QObject {
    Q_OBJECT

private slots:
    void scenarios_data()
    {
        beginScenarios();
        // On a board four wide, every I is a line.
        const QString lines = " size=4x20 queue=" + QString(200, 'I');
        const auto drops = [](int count) { return QString("drop ").repeated(count); };
        scenario("Marathon goes on at 149", "mode=marathon" + lines, drops(149), "state=playing level=15");
        scenario("and is won at 150", "mode=marathon" + lines, drops(151), "state=won lines=150");
        scenario("Endless is not", "mode=endless" + lines, drops(160), "state=playing level=17");
        scenario("the start level holds until it is passed", "level=3" + lines, drops(29), "level=3");
        scenario("Sprint stays at level 1", "mode=sprint" + lines, drops(39) + "123ms drop 5ms",
                 "state=won level=1 time_ms=123");
        scenario("Sprint of 20", "mode=sprint goal=20" + lines, drops(21), "state=won lines=20");
        scenario("Ultra runs", "mode=ultra" + lines, "119999ms", "state=playing");
        scenario("for two minutes", "mode=ultra" + lines, drops(20) + "130000ms", "state=won time_ms=120000 level=1");
        scenario("Zen never speeds up", "mode=zen" + lines, drops(30), "level=1");
        scenario("Zen empties the board", "mode=zen queue=OO board=....X.....*19", "drop",
                 "state=playing board= shape=O");
        scenario("Custom has its goal", "mode=custom goal=3" + lines, drops(3), "state=won");
        scenario("and its speed", "mode=custom fall-ms=10 queue=T", "50ms", "y=14");
        scenario("pieces appear centred", "size=32x40 queue=T", "", "x=15 y=39");
        scenario("five rows at once", "shapes=pentominoes queue=I5 board=X........./XXXX.XXXXX*5", "cw drop",
                 "rows=5 attack=5");
    }
    void scenarios() { checkScenario(); }

    void digShowsTenRowsWithHolesThatNeverLineUp()
    {
        for (int seed = 0; seed < 30; ++seed) {
            const QStringList rows =
                factsOf(newGame(QString("mode=dig goal=18 seed=%1").arg(seed)), "board").mid(6).split('/');
            QCOMPARE(rows.size(), 10);
            for (int y = 0; y < rows.size(); ++y) {
                QCOMPARE(rows[y].count('.'), 1);
                QVERIFY(rows[y] != rows.value(y + 1));
            }
        }
    }

    void digRefillsUntilItsRowsRunOut()
    {
        GarbagePit pit(12, {}, Seed{1});
        Board board({10, 40});
        for (const int showing : {10, 10, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1}) {
            QVERIFY(pit.refill(board));
            QCOMPARE(board.stackHeight(), showing);
            const RowSet top = RowSet().set(showing - 1);
            pit.countCleared(board, top);
            board.removeRows(top);
        }
        QCOMPARE(pit.rowsLeft(), 0);
    }

    void digIsWonWithItsLastGarbageRow()
    {
        const Game game = replay(steadyRecording(setupFrom("mode=dig goal=3 seed=2"), 500));
        QCOMPARE(game.status(), Status::Won);
        QVERIFY(!factsOf(game, "board").contains('X'));
    }

    void generatorIsSplitMix64()
    {
        Random random(Seed{0});
        QCOMPARE(random.next(), 0xe220a8397b1dcdafU);
        QCOMPARE(random.next(), 0x6e789e6aa1b965f4U);
    }

    void bagDealsEachShapeByItsFrequency()
    {
        ShapeSet set = tetrominoes();
        set.shapes[2].frequency = 3;
        BagRandomizer bag(set, Seed{5});
        std::set<QString> orders;
        for (int round = 0; round < 50; ++round) {
            QString names;
            for (int i = 0; i < 9; ++i)
                names += toQString(set[bag.deal()].name);
            orders.insert(names);
            std::sort(names.begin(), names.end());
            QCOMPARE(names, "IJLOSTTTZ");
        }
        QCOMPARE(orders.size(), 50U);
    }

    void bundledSetsHoldEveryOneSidedShapeOnce()
    {
        for (const auto& [key, count] :
             {std::pair("starter", 3U), {"tetrominoes", 7U}, {"pentominoes", 18U}, {"all", 29U}}) {
            std::set<Squares> outlines;
            for (const Shape& shape : bundledShapeSet(key).shapes)
                outlines.insert(normalized(std::ranges::min(modernForm(shape, {}, {}).squares, {}, normalized)));
            QCOMPARE(outlines.size(), count);
            QCOMPARE(bundledShapeSet(key).shapes.size(), count);
        }
    }
};

REGISTER_SUITE(ModesTest)

} // namespace stackwell

#include "modes_test.moc"
