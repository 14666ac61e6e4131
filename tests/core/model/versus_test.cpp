#include "bot_player.h"
#include "duel.h"
#include "external_bot.h"
#include "game_model.h"
#include "opponent.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"

#include <QEventLoop>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>
#include <QTimer>

#include <algorithm>
#include <optional>

namespace stackwell {

class VersusTest : public QObject {
    Q_OBJECT

private slots:
    void garbageWaitsAndRisesEightAtATime()
    {
        Game game = newGame("mode=versus queue=IIII");
        game.receive({3});
        game.receive({7});
        press(game, "333ms drop");
        QCOMPARE(game.field().incoming().rows(), 10);
        press(game, "1ms drop");
        QCOMPARE(game.field().incoming().rows(), 2);
        const QStringList rows = factsOf(game, "board").split('/').mid(2);
        QCOMPARE(rows, QStringList(3, rows.first()) + QStringList(5, rows.last()));
        QCOMPARE(rows.last().count('X'), 9);
    }

    void anAttackCancelsFirstAndAPerfectClearCounts()
    {
        Game game = newGame("mode=versus queue=I board=XXX....XXX");
        game.receive({4});
        press(game, "500ms drop");
        QCOMPARE(factsOf(game, "perfect_clear board attack"), "perfect_clear=true board= attack=10");
        QCOMPARE(game.field().lastLock().value().sent, 6);
    }

    void aRoundIsWonAndBothWellsReplay()
    {
        ManualClock clock;
        Duel duel(clock.clock());
        GameModel& left = duel.model(PlayerIndex::First);
        GameModel& right = duel.model(PlayerIndex::Second);
        duel.startRound({}, setupFrom("mode=versus queue=I board=XXX....XXX"), {Handling(), Handling{.das = 50ms}}, 0s);
        QVERIFY(std::ranges::equal(left.game().field().next(), right.game().field().next()));
        left.tap(Action::HardDrop);
        QTRY_COMPARE(right.game().field().incoming().rows(), 10);
        right.pause();
        QCOMPARE(left.phase(), GameModel::Phase::Paused);
        duel.resume(0s);
        right.tap(Action::Clockwise);
        while (right.isRunning()) {
            clock.pass(100ms, right);
            right.tap(Action::HardDrop);
        }
        QCOMPARE(left.game().status(), Status::Won);
        QCOMPARE(duel.wins(PlayerIndex::First), 1);
        const Recording stored = decodeRecording(encodeRecording(duel.recording(), {}))->recording;
        QVERIFY(replay(stored) == left.game() && replay(stored.ofRival()) == right.game());
    }

    void theWinnersClockStopsWithTheLosers()
    {
        ManualClock clock;
        Duel duel(clock.clock());
        GameModel& loser = duel.model(PlayerIndex::Second);
        duel.startRound({}, setupFrom("mode=versus"), {}, 0s);
        clock.pass(700ms, loser);
        while (loser.isRunning())
            loser.tap(Action::HardDrop);
        QCOMPARE(duel.model(PlayerIndex::First).game().time(), 700ms);
    }

    void theBotPlaysAndStopsOnPause()
    {
        ManualClock clock;
        GameModel model(clock.clock());
        EngineOpponent opponent({{}, {Aim::Tidy, 1h, 1}, 1, 0}, Seed{});
        const BotPlayer player(model, opponent, 0ms);
        model.start({}, setupFrom("mode=versus"), {});
        QTRY_VERIFY(model.game().tally().lines >= 3);
        model.pause();
        QVERIFY(!player.findChild<QTimer*>()->isActive());
        model.resume();
        QTRY_VERIFY(model.game().tally().lines >= 6);
    }

    void ourOwnBotPlaysOverTheProtocol()
    {
        ExternalBot bot(QString("\"%1\" tbp").arg(CLI_PROGRAM), 2ms, 60s);
        std::optional<Decision> decision;
        QString reason;
        QEventLoop loop;
        connect(&bot, &Opponent::decided, &loop, [&](const Decision& made) {
            decision = made;
            loop.quit();
        });
        connect(&bot, &Opponent::forfeited, &loop, [&](const QString& why) {
            reason = why;
            loop.quit();
        });
        Game game = newGame("mode=versus");
        for (int piece = 0; piece < 40; ++piece) {
            bot.think(game);
            loop.exec();
            QCOMPARE(reason, "");
            press(game, "400ms");
            carryOut(game, decision.value());
            if (piece % 10 == 5)
                game.receive({1});
        }
        QVERIFY(game.tally().lines >= 8);
        QCOMPARE(bot.name(), "Stackwell");
    }

    void aFaultyBotForfeitsAndIsEnded_data()
    {
        QTest::addColumn<QString>("reason");
        for (const auto& [fault, reason] : {std::pair("crash", "exit status 3"),
                                            {"stall", "in time"},
                                            {"flood", "far more"},
                                            {"chatter", "far more"},
                                            {"garble", "not a JSON"},
                                            {"illegal", "illegal"},
                                            {"nothing", "no move"}})
            QTest::newRow(fault) << reason;
    }
    void aFaultyBotForfeitsAndIsEnded()
    {
        QFETCH(const QString, reason);
        ExternalBot bot(QString("\"%1\" %2").arg(FAULTY_BOT, QTest::currentDataTag()), 1ms,
                        reason == "in time" ? 300ms : 60s);
        QSignalSpy forfeited(&bot, &Opponent::forfeited);
        bot.think(newGame("mode=versus"));
        QVERIFY(forfeited.wait(30'000));
        QVERIFY2(forfeited.first().first().toString().contains(reason),
                 qPrintable(forfeited.first().first().toString()));
        QTRY_COMPARE(bot.findChild<QProcess*>()->state(), QProcess::NotRunning);
        QCOMPARE(forfeited.size(), 1);
    }
};

REGISTER_SUITE(VersusTest)

} // namespace stackwell

#include "versus_test.moc"
