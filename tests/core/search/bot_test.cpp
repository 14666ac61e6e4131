#include "bot.h"
#include "bot_games.h"
#include "perfect_clear.h"
#include "pilot.h"
#include "rival.h"
#include "scenario.h"
#include "statistic.h"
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
        const Tally tally = replay(botGame("mode=zen seed=1", 150, 30)).tally();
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

    void knowsWhatIsLeftInTheBagButNotItsOrder()
    {
        const auto bagAfter = [](const char* words, const char* keys) {
            Game game = newGame(words);
            press(game, keys);
            QString letters;
            const Position position = Position::of(game).value();
            for (const ShapeId shape : position.bag)
                letters += QString::fromStdString(game.setup().shapes[shape].name);
            return letters;
        };
        QCOMPARE(bagAfter("queue=TIOLJSZ", ""), "Z");
        QCOMPARE(bagAfter("queue=TIOLJSZZSJLOIT", "drop").size(), 7);
        QCOMPARE(bagAfter("queue=TIOLJSZZSJLOIT", "drop drop drop drop drop drop"),
                 bagAfter("queue=TIOLJSZZSJLOTI", "drop drop drop drop drop drop"));
        QCOMPARE(bagAfter("mode=classic", ""), "");
    }

    void keptPlansLetANarrowSearchDoAsWellAsTheWideOneBefore()
    {
        int helped = 0;
        for (int seed = 0; seed < 10; ++seed) {
            const Position first =
                Position::of(newGame(QString("mode=versus seed=%1 board=XXX...XXXX/XXXX.XXXXX").arg(seed))).value();
            KeptPlans plans;
            const std::vector<Decision> decisions = first.decisions();
            const Decision move =
                decisions[search(first, decisions, Aim::Attack, {500}, {}, {nullptr, &plans}).value().index];
            Position second = first.after(move).value();
            second.next.push_back(second.next.front());
            const auto valueWith = [&](const KeptPlans* before) {
                return search(second, second.decisions(), Aim::Attack, {1}, {}, {before}).value().value;
            };
            helped += valueWith(&plans) > valueWith(nullptr) ? 1 : 0;
        }
        QVERIFY2(helped >= 6, qPrintable(QString::number(helped)));
    }

    void eachLevelAttacksMoreThanTheOneBelowAndWastesNoKeys()
    {
        double below = 0;
        for (int level = kBotLevels.min; level <= kBotLevels.max; ++level) {
            Skill skill = skillAt(level);
            skill.width = std::min<std::size_t>(skill.width, 40);
            Game game(setupFrom("mode=versus seed=3"), kBotHandling);
            game.skipTo(0s);
            Rival rival(game.setup().seed);
            Pace pace(game.setup().seed);
            std::vector<Record> records;
            while (!game.isOver() && game.tally().pieces < 250) {
                const Decision decision = rival.choose(game, skill, 1h);
                carryOutAtPace(game, decision, pace.timingOf(game, decision, tempoAt(static_cast<float>(level))),
                               records);
            }
            const double attack = valueOf(Statistic::AttackPerMinute, game.tally(), game.time());
            const double usual = usualAttackPerMinuteAt(static_cast<float>(level));
            QVERIFY2(attack > 1.15 * below && attack > 0.7 * usual && attack < 1.3 * usual,
                     qPrintable(QString("%1: %2").arg(level).arg(attack)));
            QVERIFY(level < kBotLevels.max || game.tally().finesseFaults == 0);
            below = attack;
        }
    }

    void theAdaptiveRivalEasesOffForAPlayerInTrouble()
    {
        const Game high = newGame("mode=versus board=XXXXXXXXX.*12");
        const Game low = newGame("mode=versus");
        QCOMPARE(slackFor(low, low), 1.0F);
        QVERIFY(slackFor(high, low) > 1.3F && slackFor(low, high) < 0.8F);
    }
};

REGISTER_SUITE(BotTest)

} // namespace stackwell

#include "bot_test.moc"
