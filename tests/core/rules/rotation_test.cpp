#include "scenario.h"
#include "shape_set_format.h"
#include "suite.h"

#include <QMap>
#include <QTest>

#include <set>

namespace stackwell {

class RotationTest : public QObject {
    Q_OBJECT

private slots:
    void cells_data()
    {
        QTest::addColumn<QString>("states");
        const auto row = [](const char* name, const char* states) { QTest::newRow(name) << states; };
        row("marathon I", "-1,0 0,0 1,0 2,0 | 1,1 1,0 1,-1 1,-2 | -1,-1 0,-1 1,-1 2,-1 | 0,1 0,0 0,-1 0,-2");
        row("marathon O", "0,0 1,0 0,1 1,1");
        row("marathon T", "-1,0 0,0 1,0 0,1 | 0,1 0,0 0,-1 1,0 | -1,0 0,0 1,0 0,-1 | 0,1 0,0 0,-1 -1,0");
        row("marathon J", "-1,0 0,0 1,0 -1,1 | 0,1 0,0 0,-1 1,1 | -1,0 0,0 1,0 1,-1 | 0,1 0,0 0,-1 -1,-1");
        row("marathon L", "-1,0 0,0 1,0 1,1 | 0,1 0,0 0,-1 1,-1 | -1,0 0,0 1,0 -1,-1 | 0,1 0,0 0,-1 -1,1");
        row("marathon S", "-1,0 0,0 0,1 1,1 | 0,1 0,0 1,0 1,-1 | 0,0 1,0 -1,-1 0,-1 | -1,1 -1,0 0,0 0,-1");
        row("marathon Z", "-1,1 0,1 0,0 1,0 | 1,1 1,0 0,0 0,-1 | -1,0 0,0 0,-1 1,-1 | 0,1 0,0 -1,0 -1,-1");
        row("retro T", "-1,0 0,0 1,0 0,-1 | 0,1 -1,0 0,0 0,-1 | -1,0 0,0 1,0 0,1 | 0,1 0,0 1,0 0,-1");
        row("retro J", "-1,0 0,0 1,0 1,-1 | 0,1 0,0 -1,-1 0,-1 | -1,1 -1,0 0,0 1,0 | 0,1 1,1 0,0 0,-1");
        row("retro L", "-1,0 0,0 1,0 -1,-1 | -1,1 0,1 0,0 0,-1 | 1,1 -1,0 0,0 1,0 | 0,1 0,0 0,-1 1,-1");
        row("retro Z", "-1,0 0,0 0,-1 1,-1 | 1,1 0,0 1,0 0,-1");
        row("retro S", "0,0 1,0 -1,-1 0,-1 | 0,1 0,0 1,0 1,-1");
        row("retro I", "-2,0 -1,0 0,0 1,0 | 0,2 0,1 0,0 0,-1");
        row("retro O", "-1,0 0,0 -1,-1 0,-1");
        row("arcade T", "-1,0 0,0 1,0 0,-1 | 0,1 -1,0 0,0 0,-1 | 0,0 -1,-1 0,-1 1,-1 | 0,1 0,0 1,0 0,-1");
        row("arcade J", "-1,0 0,0 1,0 1,-1 | 0,1 0,0 -1,-1 0,-1 | -1,0 -1,-1 0,-1 1,-1 | 0,1 1,1 0,0 0,-1");
        row("arcade L", "-1,0 0,0 1,0 -1,-1 | -1,1 0,1 0,0 0,-1 | 1,0 -1,-1 0,-1 1,-1 | 0,1 0,0 0,-1 1,-1");
        row("arcade Z", "-1,0 0,0 0,-1 1,-1 | 1,1 0,0 1,0 0,-1");
        row("arcade S", "0,0 1,0 -1,-1 0,-1 | -1,1 -1,0 0,0 0,-1");
        row("arcade I", "-1,0 0,0 1,0 2,0 | 1,1 1,0 1,-1 1,-2");
        row("arcade O", "0,0 1,0 0,-1 1,-1");
    }
    void cells()
    {
        QFETCH(const QString, states);
        const QStringList words = QString(QTest::currentDataTag()).split(' ');
        const Rulebook rulebook(setupFrom("mode=" + words[0] + " queue=" + words[1]));
        const PieceForm& form = rulebook.form(rulebook.setup().queue[0]);
        const QStringList expected = states.split('|');
        for (int i = 0; i < 4; ++i)
            QCOMPARE(textOf(form.squares[i]), textOf(pointsFrom(expected[i % expected.size()])));
        const QMap<QString, QString> origins{{"marathon", "(4,20)"}, {"retro", "(5,19)"}, {"arcade", "(4,19)"}};
        QCOMPARE(textOf({form.spawnOrigin}), origins[words[0]]);
    }

    void kicks_data()
    {
        QTest::addColumn<QString>("setup");
        QTest::addColumn<QString>("turn");
        QTest::addColumn<QString>("offsets");
        const auto rows = [](const QString& turn, const char* others, const char* srs, const char* srsPlus) {
            for (const QString kickSet : {"srs", "srs+"}) {
                for (const QChar piece : QString("JLSTZIO")) {
                    const char* longOnes = kickSet == "srs" ? srs : srsPlus;
                    const QString offsets = piece == 'I' ? longOnes : others;
                    const QString setup = "kicks=" + kickSet + " queue=" + piece;
                    QTest::newRow(qPrintable(setup + ' ' + turn))
                        << setup << turn << "0,0 " + (piece == 'O' ? "" : offsets);
                }
            }
        };
        rows("0R", "-1,0 -1,1 0,-2 -1,-2", "-2,0 1,0 -2,-1 1,2", "1,0 -2,0 -2,-1 1,2");
        rows("R0", "1,0 1,-1 0,2 1,2", "2,0 -1,0 2,1 -1,-2", "-1,0 2,0 -1,-2 2,1");
        rows("R2", "1,0 1,-1 0,2 1,2", "-1,0 2,0 -1,2 2,-1", "-1,0 2,0 -1,2 2,-1");
        rows("2R", "-1,0 -1,1 0,-2 -1,-2", "1,0 -2,0 1,-2 -2,1", "-2,0 1,0 -2,1 1,-2");
        rows("2L", "1,0 1,1 0,-2 1,-2", "2,0 -1,0 2,1 -1,-2", "2,0 -1,0 2,1 -1,-2");
        rows("L2", "-1,0 -1,-1 0,2 -1,2", "-2,0 1,0 -2,-1 1,2", "1,0 -2,0 1,2 -2,-1");
        rows("L0", "-1,0 -1,-1 0,2 -1,2", "1,0 -2,0 1,-2 -2,1", "1,0 -2,0 1,-2 -2,1");
        rows("0L", "1,0 1,1 0,-2 1,-2", "-1,0 2,0 -1,2 2,-1", "-1,0 2,0 2,-1 -1,2");
        rows("02", "0,1 1,1 -1,1 1,0 -1,0", "", "0,1");
        rows("20", "0,-1 -1,-1 1,-1 -1,0 1,0", "", "0,-1");
        rows("RL", "1,0 1,2 1,1 0,2 0,1", "", "1,0");
        rows("LR", "-1,0 -1,2 -1,1 0,2 0,1", "", "-1,0");
    }
    /// In solid rock with a hollow for just one kick, the turn must find that one.
    void kicks()
    {
        QFETCH(const QString, setup);
        QFETCH(const QString, turn);
        QFETCH(const QString, offsets);
        const Rulebook rulebook(setupFrom(setup));
        const auto from = static_cast<Orientation>(QString("0R2L").indexOf(turn[0]));
        const auto to = static_cast<Orientation>(QString("0R2L").indexOf(turn[1]));
        const auto way = static_cast<Turn>((indexOf(to) + 4 - indexOf(from)) % 4);
        const Piece piece{rulebook.setup().queue[0], from, {4, 10}};
        const PieceForm& form = rulebook.form(piece.shape);
        QVERIFY(form.kicksFor(from, way) == pointsFrom(offsets));

        Board rock(rulebook.fullSize());
        for (int y = 0; y < 20; ++y)
            rock.raise(Row(10, Cell::garbage()));
        QVERIFY(!tryTurn(rock, form, piece, way));
        for (const Point kick : pointsFrom(offsets)) {
            const Piece kicked{piece.shape, to, piece.origin + kick};
            Board board = rock;
            for (const Point square : rulebook.squaresOf(kicked))
                board.set(square, Cell());
            QVERIFY(tryTurn(board, form, piece, way).value_or(TurnResult()).piece == kicked);
        }
    }

    void anyShapeTurnsAtWallsAndFloorAndComesBack()
    {
        Setup setup = setupFrom("shapes=all");
        Random random(Seed{7});
        for (int i = 0; i < 200; ++i) {
            std::set<Point> cells;
            for (int count = 1 + random.below(12), side = 2 + random.below(5); count > 0; --count)
                cells.insert({random.below(side), random.below(side)});
            setup.shapes.shapes.push_back({"R", {}, squaresAboutPivot({cells.begin(), cells.end()}, {})});
        }
        const Rulebook rulebook(setup);
        for (std::size_t i = 0; i < setup.shapes.shapes.size(); ++i) {
            for (std::size_t from = 0; from < kOrientationCount; ++from)
                checkTurns(rulebook, {static_cast<ShapeId>(i), static_cast<Orientation>(from), {4, 10}});
        }
    }

private:
    static void checkTurns(const Rulebook& rulebook, const Piece& inTheOpen)
    {
        const Board board(rulebook.fullSize());
        const PieceForm& form = rulebook.form(inTheOpen.shape);
        const Bounds bounds = boundsOf(rulebook.squaresOf(inTheOpen));
        for (const Turn turn : {Turn::Clockwise, Turn::CounterClockwise}) {
            for (const int x : {-bounds.left, 0, board.width() - 1 - bounds.right}) {
                for (const int y : {0, -bounds.bottom})
                    QVERIFY2(tryTurn(board, form, inTheOpen.movedBy({x, y}), turn),
                             qPrintable(textOf(form.squares[0])));
            }
            Piece piece = inTheOpen;
            for (int turns = 0; turns < 4; ++turns)
                piece = tryTurn(board, form, piece, turn).value_or(TurnResult()).piece;
            QVERIFY(piece == inTheOpen);
        }
    }
};

REGISTER_SUITE(RotationTest)

} // namespace stackwell

#include "rotation_test.moc"
