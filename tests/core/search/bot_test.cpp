#include "bot.h"
#include "key_script.h"
#include "perfect_clear.h"
#include "pilot.h"
#include "plain_search.h"
#include "review.h"
#include "review_activity.h"
#include "scenario.h"
#include "suite.h"

#include <QTest>

#include <algorithm>
#include <optional>
#include <vector>

namespace stackwell {

class BotTest : public QObject {
    Q_OBJECT

private slots:
    void buildsSpinsAndChains()
    {
        const Tally tally = replay(botGame("mode=versus seed=1", 150, 30)).tally();
        QCOMPARE(tally.pieces, 150);
        QVERIFY2(tally.spins >= 10 && tally.backToBacks >= 8 && tally.attack >= 85,
                 qPrintable(QString::number(tally.attack)));
    }

    void digsWhenInDanger()
    {
        const Game game = replay(
            botGame("mode=versus board=XX.XXXXXXX*4/XXXXXXX.XX*3/.XXXXXXXXX*2/XXXX.XXXXX*4/XXXXXXXX.X*3", 40, 30));
        QVERIFY(!game.isOver() && game.field().board().stackHeight() <= 12);
    }

    void playsOtherGames()
    {
        for (const char* words : {"shapes=pentominoes size=12x24", "mode=classic shapes=starter size=6x12",
                                  "size=16x12", "mode=retro", "mode=arcade", "mode=custom no-hold"}) {
            const Game game = replay(botGame(words, 60, 2));
            QVERIFY2(!game.isOver() && game.tally().lines >= 10, words);
        }
    }

    void seesOnlyWhatAPlayerSees()
    {
        QCOMPARE(Position::of(newGame("queue=TIOLJSZZZ")).value().next.size(), 5U);
        QCOMPARE(Position::of(newGame("mode=classic queue=TIO")).value().next.size(), 1U);
    }

    void stopsWhenAskedAndStillAnswers()
    {
        QVERIFY(decide(Position::of(newGame("")).value(), {.time = 1h}, [] { return true; }));
    }

    void aPerfectClearThatIsFoundCanBePlayed()
    {
        for (int seed = 0; seed < 3; ++seed) {
            Game game =
                newGame(QString("mode=practice seed=%1 board=XXX......./XXX......./XXX......./XXX.......").arg(seed));
            Position position = Position::of(game).value();
            position.next = game.field().peek(18);
            for (const Decision& decision :
                 findPerfectClear(position, HalfTurns::Forbidden).value_or(std::vector<Decision>()))
                carryOut(game, decision);
            QCOMPARE(game.tally().perfectClears, 1);
        }
    }

    void reviewFindsPlantedBlundersAndLeavesCleanGamesAlone()
    {
        for (const char* words : {"mode=sprint seed=2", "mode=ultra seed=3"}) {
            const Review clean = reviewGame(Timeline(botGame(words, 24, 160))).value();
            QVERIFY2(clean.mistakes.empty() && clean.accuracy > 0.95F, words);
            const Review flawed = reviewGame(Timeline(botGame(words, 24, 160, 15))).value();
            QCOMPARE(flawed.mistakes, std::vector<std::size_t>{15});
            QVERIFY(flawed.moves[15].reason <= Reason::BlocksWell
                    && flawed.moves[15].quality < flawed.moves[14].quality);
        }
    }

    void reviewJudgesByTheMode()
    {
        const auto mistakesIn = [](const QString& words, const char* keys) {
            Game game = newGame(words);
            Recording recording = soloRecording({}, game.setup(), {}, runKeyScript(*parseKeyScript(keys), game));
            recording.records().push_back(closingRecord(game));
            const Review review = reviewGame(Timeline(recording)).value();
            return review.mistakes.empty() ? QString() : ReviewActivity::reasonText(review.moves.front());
        };
        const QString slot = " queue=TOSZLJ board=XXXX....../XXX...XXXX/XXXX.XXXXX";
        QCOMPARE(mistakesIn("mode=ultra" + slot, "cw drop"), "A T-spin double was there");
        const QString open = " queue=TLJOIT board=XXX...XXXX/XXXX.XXXXX";
        QCOMPARE(mistakesIn("mode=sprint" + open, "flip drop"), "");
        QCOMPARE(mistakesIn("mode=sprint queue=OILJTS board=XXXXXXXXX.*6", "right right right right drop"),
                 "Blocks the well");
    }

    void reviewCanBeGivenUp()
    {
        QVERIFY(!reviewGame(Timeline(botGame("", 10, 1)), {5, [](float) { return false; }}));
    }

private:
    /// With a fixed width, so that it is the same game on every machine. The blunder is the move that makes most holes.
    static Recording botGame(const QString& words, int pieces, std::size_t width, int blunderAt = -1)
    {
        Game game = newGame(words);
        Recording recording = soloRecording({}, game.setup(), {}, {});
        while (!game.isOver() && game.tally().pieces < pieces) {
            const std::optional<Position> position = Position::of(game);
            if (!position) {
                game.skipTo(game.nextDeadline().value());
                continue;
            }
            const std::vector<Decision> decisions = position->decisions();
            const auto holesAfter = [&](const Decision& it) {
                return Surface::of(position->boardAfter(it.placement.piece)).holes;
            };
            carryOut(game,
                     game.tally().pieces == blunderAt
                         ? std::ranges::max(decisions, {}, holesAfter)
                         : decisions[search(*position, decisions, aimOf(game.rulebook()), width).value().index],
                     &recording.records());
        }
        recording.records().push_back(closingRecord(game));
        return recording;
    }
};

REGISTER_SUITE(BotTest)

} // namespace stackwell

#include "bot_test.moc"
