#include "bundled_shapes.h"
#include "kernels.h"
#include "pilot.h"
#include "queue_pattern.h"
#include "scenario.h"
#include "suite.h"

#include <QMap>
#include <QTest>

#include <vector>

namespace stackwell {

class MoveGeneratorTest : public QObject {
    Q_OBJECT

private slots:
    void knownCounts()
    {
        const QMap<QString, QList<quint64>> counts{{"IOLJSZT", {17, 153, 5266, 188374, 3497187}},
                                                   {"TIOLJSZ", {34, 600, 5578, 201082, 7451934}},
                                                   {"IIIIII", {17, 289, 5069, 92025, 1725571}}};
        for (const Kernels& each : availableKernels()) {
            for (const QString& queue : counts.keys()) {
                for (int depth = 1; depth <= (&each == &kernels() ? 5 : 4); ++depth)
                    QCOMPARE(each.perft({}, *parseTetrominoes(queue.left(depth))), counts[queue][depth - 1]);
            }
        }
    }

    void bitboardsAgreeWithThePlainGenerator()
    {
        Random random(Seed{11});
        const std::array rulebooks{Rulebook(setupFrom("")), Rulebook(setupFrom("kicks=srs+"))};
        std::size_t spins = 0;
        for (int round = 0; round < 4000; ++round) {
            const Rulebook& rulebook = rulebooks[round / 2 % 2];
            const Board board = boardOf(roughRows(random));
            // Every other one is a T, because it has spins to get wrong.
            const auto type = round % 2 == 0 ? Tetromino::T : static_cast<Tetromino>(random.below(kTetrominoCount));
            const ShapeId shape = findTetromino(tetrominoes(), type).value();
            const Piece start{shape, Orientation::Spawn, {kStandardSpawnColumn, kStandardStartRow}};
            QStringList plain;
            for (const Placement& placement :
                 findPlacements(board, rulebook.form(shape), {start}, HalfTurns::Forbidden, Landing::StaysFree)) {
                plain.append(textOf(rulebook.squaresOf(placement.piece))
                             + QString::number(static_cast<int>(placement.spin)));
                spins += placement.spin != Spin::None ? 1 : 0;
            }
            plain.sort();
            for (const Kernels& each : availableKernels())
                QCOMPARE(spotsOf(each, board, type, rulebook.setup().kicks), plain);
        }
        QVERIFY(spins > 1000);
    }

    void everyRouteLandsWhereItSays()
    {
        Random random(Seed{12});
        for (const QString words :
             {"", "kicks=srs+", "shapes=all", "rules=classic shapes=pentominoes", "rules=arcade", "rules=retro"}) {
            for (int round = 0; round < 8; ++round) {
                Setup setup = setupFrom("mode=practice " + words);
                setup.seed = Seed{random.next()};
                setup.board = roughRows(random, 14);
                Game start(setup);
                start.skipTo(0s);
                for (const Decision& decision : Position::of(start).value().decisions()) {
                    Game game = start;
                    carryOut(game, decision);
                    const Lock lock = game.field().lastLock().value();
                    QCOMPARE(words + textOf(game.rulebook().squaresOf(lock.piece)),
                             words + textOf(game.rulebook().squaresOf(decision.placement.piece)));
                    QCOMPARE(lock.spin, decision.placement.spin);
                }
            }
        }
    }

private:
    /// From loose rubble to dense rock with caves, and from low to above the well.
    static std::vector<Row> roughRows(Random& random, int tallest = kTallestSearchedStack)
    {
        std::vector<Row> rows(1 + random.below(tallest), Row(kStackWidth));
        const int percentFilled = 15 + random.below(45);
        for (Row& row : rows) {
            for (Cell& cell : row)
                cell = random.below(100) < percentFilled ? Cell::garbage() : Cell();
            row[random.below(kStackWidth)] = Cell();
        }
        return rows;
    }

    static Board boardOf(const std::vector<Row>& rows)
    {
        Board board({kStackWidth, 40});
        for (const Row& row : rows)
            board.raise(row);
        return board;
    }

    static QStringList spotsOf(const Kernels& each, const Board& board, Tetromino type, KickSet kicks)
    {
        SpotList spots;
        each.generate(Stack::of(board), type, kicks, kStandardStartRow, spots);
        QStringList texts;
        for (const Spot spot : spots)
            texts.append(textOf(cellsOf(type, spot)) + QString::number(static_cast<int>(spot.spin)));
        texts.sort();
        return texts;
    }
};

REGISTER_SUITE(MoveGeneratorTest)

} // namespace stackwell

#include "move_generator_test.moc"
