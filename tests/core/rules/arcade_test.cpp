#include "bundled_shapes.h"
#include "scenario.h"
#include "speed.h"
#include "state_json.h"
#include "suite.h"
#include "text_input.h"

#include <QTest>

#include <array>

namespace stackwell {

class ArcadeTest : public QObject {
    Q_OBJECT

private slots:
    void scenarios_data()
    {
        beginScenarios();
        const auto row = [](const char* name, const QString& setup, const char* keys, const char* facts) {
            scenario(name, "mode=arcade " + setup, keys, facts);
        };
        row("no hold, hard drop or half turn", "queue=TI", "hold drop flip", "shape=T turn=0 pieces=0 next=I grade=9");
        row("4/256 of a row each frame", "queue=T", "62f", "y=19");
        row("is a row in 64", "queue=T", "63f", "y=18");
        row("at 20 G it is first seen on the floor", "level=500 queue=T", "", "y=1");
        row("a press shifts on frame 0", "queue=T", "+left 15f", "x=3");
        row("on frame 15", "queue=T", "+left 16f", "x=2");
        row("then on every frame", "queue=T", "+left 17f", "x=1");
        row("kicks right from the wall", "queue=T", "ccw +left 30f -left cw", "x=1 turn=0");
        row("kicks left from the other", "queue=T", "cw +right 30f -right ccw", "x=8 turn=0");
        row("I never kicks", "queue=I", "cw +right 30f -right cw", "x=8 turn=R");
        row("no floor kicks", "level=500 queue=I", "cw", "turn=0");

        row("soft drop is a row a frame", "queue=T", "+down 5f", "y=14");
        row("and locks at once", "queue=T", "+down 18f", "pieces=1");
        row("rests for 29 frames", "level=500 queue=T", "29f", "pieces=0");
        row("locks on the 30th, shifted or not", "level=500 queue=T", "20f left 8f", "pieces=1");
        row("falling resets that", "level=500 queue=O board=XXXXX.....", "20f right 20f", "pieces=0");
        row("entry takes 30 frames", "level=500 queue=TO", "59f", "piece=none level=500");
        row("and adds a level", "level=500 queue=TO", "60f", "shape=O level=501");
        row("a clear takes 41 more", "level=500 queue=IO board=XXX....XXX", "100f", "piece=none level=501");
        row("before the next enters", "level=500 queue=IO board=XXX....XXX", "101f", "shape=O level=502");
        row("initial rotation", "level=500 queue=OT", "50f +cw 10f", "turn=R");
        row("the delay charges during entry", "level=500 queue=IO board=X.........", "40f +right 22f", "x=6");
        row("pieces stop at 99", "level=99 queue=TO", "+down 60f", "shape=O level=99");
        row("and at 998", "level=998 queue=TO", "60f", "level=998");
        row("a clear ends it at 999", "level=998 queue=I board=XXX....XXX", "30f", "state=won level=999");
        row("soft drop and bravo count", "queue=I board=XXX....XXX", "+down 19f", "score=80");
        row("a piece that cannot enter ends it", "queue=OO board=....X.....*18", "+down 31f", "state=lost");
    }
    void scenarios() { checkScenario(); }

    void centreColumnRule_data()
    {
        QTest::addColumn<QString>("outcome");
        // The piece, and the filled cells around its origin.
        QTest::newRow("L 0,1") << "fails";
        QTest::newRow("J 0,1") << "fails";
        QTest::newRow("T 0,1") << "fails";

        QTest::newRow("L -1,1") << "(1,0)";
        QTest::newRow("J 0,1 -1,-1") << "fails";
        QTest::newRow("J -1,-1") << "(1,0)";
        QTest::newRow("J -1,-1 1,1") << "fails";
        QTest::newRow("Z 0,-1") << "(1,0)";
    }
    void centreColumnRule()
    {
        QFETCH(const QString, outcome);
        const QString tag = QTest::currentDataTag();
        const Rulebook rulebook(setupFrom("mode=arcade queue=" + tag.left(1)));
        const Piece piece{rulebook.setup().queue[0], Orientation::Spawn, {4, 10}};
        Board board(rulebook.fullSize());
        for (const Point cell : pointsFrom(tag))
            board.set(piece.origin + cell, Cell::garbage());
        const std::optional<TurnResult> result = tryTurn(board, rulebook.form(piece.shape), piece, Turn::Clockwise);
        QCOMPARE(result ? textOf({result->piece.origin - piece.origin}) : "fails", outcome);
    }

    void gravity()
    {
        const Squares table =
            pointsFrom("0,4 30,6 35,8 40,10 50,12 60,16 70,32 80,48 90,64 100,80 120,96 140,112 160,128 170,144 200,4 "
                       "220,32 230,64 233,96 236,128 239,160 "
                       "243,192 247,224 251,256 300,512 330,768 360,1024 400,1280 420,1024 450,768 500,5120 1000,0");
        for (std::size_t i = 0; i + 1 < table.size(); ++i) {
            QCOMPARE(arcadeGravity(table[i].x), table[i].y);
            QCOMPARE(arcadeGravity(table[i + 1].x - 1), table[i].y);
        }
    }

    void score()
    {
        ArcadeScoring scoring;
        QCOMPARE(after(scoring, {.level = 100}, 4).score, 728);
        QCOMPARE(after(scoring, {.level = 100}, 2).score, 26 * 2 * 9);
        after(scoring, {}, 0);
        QCOMPARE(after(scoring, {.level = 100}, 1).score, 26);
    }

    void grades()
    {
        const std::array scores{400,   800,   1400,  2000,  3500,  5500,  8000,   12000, 16000,
                                22000, 30000, 40000, 52000, 66000, 82000, 100000, 120000};
        const QStringList names = QString("9 8 7 6 5 4 3 2 1 S1 S2 S3 S4 S5 S6 S7 S8 S9").split(' ');
        for (int i = 0; i < std::ssize(scores); ++i) {
            ArcadeScoring scoring;
            QCOMPARE(gradeName(after(scoring, {.score = scores[i] - 2}, 1).grade.value_or(Grade())), names[i]);
            QCOMPARE(gradeName(after(scoring, {.score = scores[i] - 1}, 1).grade.value_or(Grade())), names[i + 1]);
        }
    }

    void theTopGradeNeedsAllThreeChecks()
    {
        for (const int late : {-1, 299, 499, 998}) {
            ArcadeScoring scoring;
            Tally tally;
            for (const auto& [level, time] : {std::pair(299, 255s), {499, 450s}, {998, 810s}})
                tally = after(scoring, {.score = 126'000, .level = level}, 1, time + (level == late ? 17ms : 0ms));
            QCOMPARE(gradeName(tally.grade.value_or(Grade())), late < 0 ? "GM" : "S9");
        }
    }

    void randomizerStartsFlatAndSeldomRepeats()
    {
        int repeats = 0;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            HistoryRandomizer dealer(tetrominoes(), Seed{seed});
            QString names;
            while (names.size() < 104) {
                const QString name = toQString(tetrominoes()[dealer.deal()].name);
                repeats += names.size() >= 4 && names.right(4).contains(name) ? 1 : 0;
                names += name;
            }
            QVERIFY(QString("IJLT").contains(names.front()));
        }
        // Four draws all hit a history of four different pieces in (4/7)^4 = 10.7% of cases; a history with repeats
        // less.
        QVERIFY2(repeats > 800 && repeats < 1070, qPrintable(QString::number(repeats)));
    }

private:
    static Tally after(ArcadeScoring& scoring, Tally tally, int rows, Time now = {})
    {
        Lock lock;
        lock.rows = (1U << rows) - 1;
        scoring.score(lock, tally, 0, now);
        tally.add(lock);
        return tally;
    }
};

REGISTER_SUITE(ArcadeTest)

} // namespace stackwell

#include "arcade_test.moc"
