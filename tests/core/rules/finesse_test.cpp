#include "scenario.h"
#include "suite.h"

#include <QTest>

#include <algorithm>
#include <optional>

namespace stackwell {

class FinesseTest : public QObject {
    Q_OBJECT

private slots:
    void theUsualTable_data()
    {
        QTest::addColumn<QString>("presses");
        // The pieces and their states; then the presses for each column of the leftmost cell.
        const auto row = [](const char* name, const char* presses) { QTest::newRow(name) << presses; };
        row("O 0R2L", "122101221");
        row("I 02", "1210121");
        row("I RL", "2222112222");
        row("SZ 02", "12101221");
        row("SZ RL", "222112322");
        row("TJL 0", "12101221");
        row("TJL R", "223212332");
        row("TJL 2", "34323443");
        row("TJL L", "232123322");
    }
    void theUsualTable()
    {
        QFETCH(const QString, presses);
        const QStringList tag = QString(QTest::currentDataTag()).split(' ');
        for (const char* kicks : {"srs", "srs+"}) {
            const Rulebook rulebook(setupFrom("queue=" + tag[0] + " kicks=" + kicks));
            for (const ShapeId shape : rulebook.setup().queue) {
                for (const QChar state : tag[1])
                    QCOMPARE(pressesByColumn(rulebook, shape, static_cast<Orientation>(QString("0R2L").indexOf(state))),
                             presses);
            }
        }
    }

    void faults_data()
    {
        beginScenarios();
        const auto row = [](const char* name, const QString& setup, const QString& keys, int faults) {
            scenario(name, setup, keys, QString("pieces=1 finesse_faults=%1").arg(faults));
        };
        row("a slide is one press", "queue=T", "+left 300ms -left drop", 0);
        row("three taps are two too many", "queue=T", "left left left drop", 1);
        row("there and back", "queue=T", "left right drop", 1);
        row("three turns for one", "queue=T", "cw cw cw drop", 1);
        row("a half turn counts two", "queue=T", "flip drop", 0);
        row("so it is wasted on an S", "queue=S", "flip drop", 1);
        row("drops are free", "queue=T", "down down left +down 100ms drop", 0);
        row("hold restarts the count", "queue=TI", "left right cw hold drop", 0);
        row("a tuck", "queue=O sdf=instant board=XXXX....../........../..........", "down +left 300ms drop", 0);
        row("a wasteful tuck", "queue=O sdf=instant board=XXXX....../........../..........",
            "down left left left left drop", 1);
        row("a T-spin", "queue=T sdf=instant board=XXXX....../XXX...XXXX/XXXX.XXXXX", "cw down cw drop", 0);
        row("a wasteful T-spin", "queue=T sdf=instant board=XXXX....../XXX...XXXX/XXXX.XXXXX", "ccw flip down cw drop",
            1);
        row("no trick is asked of a straight drop", "queue=O board=.X........*10", "left left drop", 0);
        row("a wide board", "queue=O size=32x20", "right right right drop", 0);
        row("Classic comes down to turn", "mode=classic queue=I", "down down cw drop", 0);
        row("Retro is not judged", "mode=retro queue=T", "left right +down 45f", 0);
        scenario("a charge that carries over is never negative", "queue=TT arr=0", "+left 200ms drop drop",
                 "pieces=2 finesse_faults=0");
    }
    void faults() { checkScenario(); }

    void everyRouteLandsWhereItSays()
    {
        int tucks = 0;
        for (const QString words : {"mode=practice", "mode=practice shapes=all size=7x12",
                                    "mode=practice rules=classic shapes=pentominoes size=12x16"}) {
            for (std::uint64_t seed = 0; seed < 4; ++seed) {
                Game game = newGame(words + QString(" arr=0 sdf=1 seed=%1").arg(seed));
                Random random(Seed{seed});
                for (int i = 0; i < 12; ++i)
                    game.edit(PaintCell{{random.below(game.setup().size.width), random.below(5)}, Cell::garbage()});
                tucks += checkRoutes(game);
            }
        }
        QVERIFY(tucks > 20);
    }

private:
    static QString pressesByColumn(const Rulebook& rulebook, ShapeId shape, Orientation orientation)
    {
        const Board board(rulebook.fullSize());
        const Bounds bounds = boundsOf(rulebook.form(shape).squaresAt(orientation));
        QString presses;
        for (int x = -bounds.left; x + bounds.right < board.width(); ++x) {
            const std::optional<Route> route = bestRoute(board, rulebook, {{shape, orientation, {x, -bounds.bottom}}});
            presses += route ? QString::number(pressesOf(*route)) : "?";
        }
        return presses;
    }

    /// Gives how many of them were tucks.
    static int checkRoutes(const Game& start)
    {
        const QStringList keys{"left", "right", "+left 200ms -left",          "+right 200ms -right", "cw", "ccw",
                               "flip", "down",  QString("down ").repeated(22)};
        const Board& board = start.field().board();
        const ShapeId shape = start.field().piece().value().shape;
        int tucks = 0;
        for (int place = 0; place < 4 * 6 * board.width(); ++place) {
            const Piece target{shape, static_cast<Orientation>(place % 4), {place / 24, place / 4 % 6}};
            const bool rests =
                fits(board, start.rulebook().form(shape), target) && start.field().landing(target) == target;
            const std::optional<Route> route = rests ? bestRoute(board, start.rulebook(), {target}) : std::nullopt;
            if (!route)
                continue;
            Game game = start;
            for (const Step step : *route)
                press(game, keys[static_cast<int>(step)]);
            press(game, "drop");
            const Lock lock = game.field().lastLock().value();
            [&] {
                QCOMPARE(textOf(game.rulebook().squaresOf(lock.piece)), textOf(game.rulebook().squaresOf(target)));
                QVERIFY(!lock.isFinesseFault);
            }();
            tucks += std::ranges::count(*route, Step::DownToFloor) > 0 ? 1 : 0;
        }
        return tucks;
    }
};

REGISTER_SUITE(FinesseTest)

} // namespace stackwell

#include "finesse_test.moc"
