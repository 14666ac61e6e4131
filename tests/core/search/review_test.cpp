#include "bot_games.h"
#include "key_presses.h"
#include "key_script.h"
#include "opener_book_format.h"
#include "replay_file.h"
#include "review_texts.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"

#include <QTest>

namespace stackwell {

class ReviewTest : public QObject {
    Q_OBJECT

private slots:
    void everyDiagramOfTheBookCanBeBuiltOnAnEarlierOne()
    {
        QVERIFY(bundledOpenerBook().size() >= 11);
        for (const Opener& opener : bundledOpenerBook()) {
            std::vector<Stack> reached{Stack()};
            for (int number = 1; const Diagram& diagram : opener.diagrams) {
                const QString name = QString::fromStdString(opener.id) + ' ' + QString::number(number++);
                QVERIFY2(diagram.canBeFinished({}), qPrintable(name));
                QVERIFY2(std::ranges::count(reached, diagram.base) > 0, qPrintable(name));
                for (unsigned long placed = 0; placed < 1UL << diagram.parts.size(); ++placed)
                    reached.push_back(diagram.stackWith(placed));
            }
        }
    }

    void aBadBookNamesTheLine()
    {
        QCOMPARE(parseOpenerBook("[a]\nname = A\n\nOO........\nO.........\n").error().line, 4);
        QCOMPARE(parseOpenerBook("; A comment\nIIII......").error().line, 2);
    }

    void theSampleGamesGetTheirVerdicts_data()
    {
        QTest::addColumn<QString>("opener");
        QTest::addColumn<QString>("mistakes");
        const auto row = [](const char* file, const char* opener, const char* mistakes) {
            QTest::newRow(file) << opener << mistakes;
        };
        row("dt-cannon-2", "DT Cannon", "");
        row("pco-1", "Perfect Clear Opener", "");
        row("tki", "TKI", "");
        row("four-wide", "", "");
        row("quads-marathon", "", "");
        row("retro-quads", "", "");
        row("wasted-t", "TKI", "7: A T-spin double was there");
        row("sprint-with-a-stall", "", "51: A stall of 6.1 s");
    }
    void theSampleGamesGetTheirVerdicts()
    {
        const Timeline game = *openReplayFile(samplePath(QString("reviews/%1.stackwell").arg(QTest::currentDataTag())));
        const Review review = reviewGame(game, {&bundledOpenerBook()}).value();
        QTEST(QString::fromStdString(review.opener() == nullptr ? "" : review.opener()->name), "opener");
        QTEST(mistakesIn(review, game), "mistakes");
        QVERIFY(review.accuracy() >= 0.9F || !review.mistakes().empty());
    }

    void aRandomPlayerGetsLittle()
    {
        QVERIFY(reviewGame(*openReplayFile(samplePath("reviews/random.stackwell"))).value().accuracy() < 0.35F);
    }

    void anOpenerIsKnownInTheMirrorAndAPlanWithoutTheBook()
    {
        const Timeline game(drawnGame(
            "queue=IJSOZTL",
            "...IIII .........J/.........J/........JJ .....SS/....SS/. OO/OO ...Z/..ZZ/..Z ......ttt/.......t"));
        const Review known = reviewGame(game, {&bundledOpenerBook()}).value();
        QCOMPARE(known.opener()->id, "tki");
        QCOMPARE(known.moves.back().judgement.value().verdict, Verdict::Book);
        QCOMPARE(known.bestMoment(), 5U);
        QCOMPARE(mistakesIn(reviewGame(game).value(), game), "");
    }

    void aMoveIsJudgedByWhatTheModePaysFor_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("mistakes");
        const auto row = [](const char* name, const QString& words, const char* moves, const char* mistakes) {
            QTest::newRow(name) << words << moves << mistakes;
        };
        const QString slot = " queue=TOSZLJ board=XXXX....../XXX...XXXX/XXXX.XXXXX";
        row("a spin", "mode=ultra" + slot, "........T/.......TTT/./.", "1: A T-spin double was there");
        row("no spins in Sprint", "mode=sprint queue=TLJOIT board=XXX...XXXX/XXXX.XXXXX", "...TTT/....T", "");
        const QString well = " board=JJJJJJJJJ.*6";
        row("the well", "mode=sprint queue=OILJTS" + well, "........OO/........OO/./././././.", "1: Blocks the well");
        row("a quad", "mode=retro queue=IO" + well, "IIII/./././././.", "1: A quad was there");
        row("a clean stack", "mode=retro queue=OO" + well, "OO/OO/./././././.", "");
        row("an overhang that a tuck can fill", "mode=marathon queue=SOLJTI", "....SS/...SS", "");
        row("garbage", "mode=versus queue=OJLTSZ board=XXXX.XXXXX/XXXXXX.XXX/X.XXXXXXXX", "....OO/....OO/././.",
            "1: Covers the garbage hole");
        row("damage that the previews mend",
            "mode=versus queue=OTJLIS board=........JJ/J........J/JJ.JJJJ.JJ/XXXXX.XXXX*2", "....OO/....OO/././.", "");
        row("a wrecked stack",
            "mode=marathon queue=IOSTZL board=JJ........*3/JJJJJJJ.JJ" + QString("/JJ.J.JJ.J./.JJ.J.J.JJ").repeated(6),
            qPrintable("IIII" + QString("/.").repeated(16)), "1: Leaves a hole");
    }
    void aMoveIsJudgedByWhatTheModePaysFor()
    {
        QFETCH(const QString, words);
        QFETCH(const QString, moves);
        QFETCH(const QString, mistakes);
        const Timeline game(drawnGame(words, moves));
        QCOMPARE(mistakesIn(reviewGame(game).value(), game).section(':', 0, 1), mistakes);
    }

    void aPlantedBlunderIsFoundAndACleanGameIsLeftAlone()
    {
        for (const char* words : {"mode=sprint seed=2", "mode=ultra seed=3", "mode=dig seed=4", "mode=retro seed=5",
                                  "shapes=starter seed=6"}) {
            const Review clean = reviewGame(Timeline(botGame(words, 16, 160))).value();
            QVERIFY2(clean.mistakes().empty() && clean.accuracy() > 0.9F, words);
            const Review flawed = reviewGame(Timeline(botGame(words, 12, 160, 11))).value();
            QVERIFY2(flawed.mistakes() == std::vector<std::size_t>{11}, words);
            QVERIFY2(flawed.moves[11].quality < flawed.moves[10].quality && flawed.costliestHabit(), words);
        }
    }

    void onlyMovesWithinReachAreSuggested()
    {
        const auto reachesLeftWall = [](int level) {
            const Game game = newGame(QString("mode=retro queue=OO level=%1 board=..JJJJJJJ.*12").arg(level));
            return std::ranges::any_of(Viewpoint().positionIn(game).decisions(), [&](const Decision& move) {
                return boundsOf(game.rulebook().squaresOf(move.placement.piece)).left == 0;
            });
        };
        QVERIFY(reachesLeftWall(9));
        QVERIFY(!reachesLeftWall(19));
    }

    void aFinesseFaultShowsTheKeysPressedAndNeeded()
    {
        Game game = newGame("queue=OT");
        Recording recording = soloRecording(
            {}, game.setup(), {}, runKeyScript(*parseKeyScript("right hold +left 400ms -left cw cw cw drop"), game));
        recording.records().push_back(closingRecord(game));
        const Timeline timeline(recording);
        const PlayedMove move = playedMovesOf(timeline).value().front();
        using enum Step;
        QCOMPARE(pressesMade(timeline, move), (Route{SlideLeft, Clockwise, Clockwise, Clockwise}));
        QCOMPARE(pressesNeeded(timeline, move).size(), 2U);
    }

    void aReviewCanBeGivenUp()
    {
        QVERIFY(!reviewGame(Timeline(botGame("", 10, 1)), {.shouldStop = [] { return true; }}));
    }

private:
    static QString mistakesIn(const Review& review, const Timeline& game)
    {
        QStringList texts;
        for (const std::size_t index : review.mistakes()) {
            const ReviewedMove& move = review.moves[index];
            texts.append(
                QString("%1: %2")
                    .arg(move.played.number)
                    .arg(ReviewTexts::of(move.judgement.value().finding.value(), game.recording().setup.shapes)));
        }
        return texts.join("; ");
    }
};

REGISTER_SUITE(ReviewTest)

} // namespace stackwell

#include "review_test.moc"
