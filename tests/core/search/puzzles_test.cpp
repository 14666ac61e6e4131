#include "bundled_shapes.h"
#include "pack_format.h"
#include "puzzle_courses.h"
#include "puzzles.h"
#include "solving.h"
#include "suite.h"

#include <QTest>

namespace stackwell {

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    void eachThemeIsSolvedNearTheRatingAskedFor_data()
    {
        QTest::addColumn<int>("theme");
        QTest::addColumn<int>("deed");
        using enum Deed;
        for (int theme = 0; const Deed deed : {SpinDoubles, SpinTriples, Quads, PerfectClears, Combo, GarbageRows}) {
            QTest::addRow("%d", theme) << theme << static_cast<int>(deed);
            ++theme;
        }
    }

    void eachThemeIsSolvedNearTheRatingAskedFor()
    {
        QFETCH(const int, theme);
        QFETCH(const int, deed);
        int ratingBefore = 0;
        const Range ratings = ratingsOf(kPuzzleThemes.at(theme));
        for (std::uint64_t seed = 1; const int rating : {ratings.min, (ratings.min + ratings.max) / 2, ratings.max}) {
            const Puzzle puzzle = makePuzzle({Seed{seed++}, kPuzzleThemes.at(theme), rating}, tetrominoes());
            QCOMPARE_GT(puzzle.exercise.setup.exerciseGoal.value().needs[kDeeds.at(deed)], 0);
            QVERIFY(meetsGoal(puzzle.exercise.setup, puzzle.solution));
            QCOMPARE_GE(puzzle.solution.size(), 2U);
            QVERIFY(!puzzle.exercise.setup.board.empty());
            QCOMPARE_LT(std::abs(puzzle.rating - rating), 400);
            QCOMPARE_GT(puzzle.rating, std::exchange(ratingBefore, puzzle.rating));
        }
    }

    void theDailyPuzzleIsTheSameForEveryone()
    {
        const Puzzle puzzle = makePuzzle(DailyPuzzle::orderFor({2027, 1, 4}), tetrominoes());
        const IniSection keys = keysOf({{}, {}, {}, {}, puzzle.exercise});
        QCOMPARE(keys["queue"].text() + ' ' + keys["board"].items.join('/'),
                 "TSJ .........I/.......s.I/LLLSS..ssI/LZSSLtttsI/ZZLLLTtOOI");
    }
};

REGISTER_SUITE(PuzzlesTest)

} // namespace stackwell

#include "puzzles_test.moc"
