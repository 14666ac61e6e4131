#include "bot_player.h"
#include "bot_protocol.h"
#include "external_bot.h"
#include "game_model.h"
#include "opponent.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"

#include <QEventLoop>
#include <QFile>
#include <QFileInfo>
#include <QJsonObject>
#include <QProcess>
#include <QSignalSpy>
#include <QTest>
#include <QTimer>

#include <algorithm>
#include <optional>

namespace stackwell {

class BotsTest : public QObject {
    Q_OBJECT

private slots:
    void theBotPlaysAndStopsOnPause()
    {
        ManualClock clock;
        GameModel model(clock.clock());
        EngineOpponent opponent({1, 1}, 1h, Seed{});
        const BotPlayer player(model, opponent, [] { return Tempo(); });
        model.start({}, setupFrom("mode=versus"), {});
        QTRY_VERIFY(model.game().tally().lines >= 3);
        model.pause();
        QVERIFY(!player.findChild<QTimer*>()->isActive());
        model.resume();
        QTRY_VERIFY(model.game().tally().lines >= 6);
    }

    void ourOwnBotPlaysOverTheProtocol()
    {
        ExternalBot bot({QString("\"%1\" tbp").arg(CLI_PROGRAM)}, setupFrom("mode=versus"), 2ms, 60s);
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

    void aBotIsToldOfBagsOnlyIfItGetsThem()
    {
        for (const auto& [words, randomizer] :
             {std::pair("mode=versus", "seven_bag"), {"mode=versus queue=TTT", "unknown"}}) {
            QCOMPARE(rulesAttributes(setupFrom(words))["randomizer"].toString(), randomizer);
            QCOMPARE(startAttributes(newGame(words)).value("randomizer")["type"].toString("unknown"), randomizer);
        }
    }

    void aProgramThatCannotStartIsNamed()
    {
        for (const auto& [program, reason] :
             {std::pair(BotProgram{"no-such-bot -x"}, "no program"), {{FAULTY_BOT, "/no/such/folder"}, "no folder"}}) {
            ExternalBot bot(program, setupFrom("mode=versus"), 1ms);
            QSignalSpy forfeited(&bot, &Opponent::forfeited);
            QVERIFY(forfeited.wait() && !bot.hasRun());
            QVERIFY(forfeited.first().first().toString().contains(reason));
        }
    }

    void aBotRunsInItsFolderAndItsChildrenEndWithIt()
    {
#ifndef Q_OS_LINUX
        QSKIP("needs a shell and /proc");
#endif
        // The second time, the game is killed and has no chance to clean up.
        for (const bool isKilled : {false, true}) {
            const Sandbox sandbox;
            writeBytes(sandbox.pathOf("bot.sh"), "sleep 600 &\necho $! >child\nwait\n");
            std::optional<ExternalBot> bot;
            QProcess game;
            if (isKilled)
                game.start(CLI_PROGRAM, {"match", "--against", "sh bot.sh", "--bot-folder", sandbox.pathOf({})});
            else
                bot.emplace(BotProgram{"sh bot.sh", sandbox.pathOf({})}, setupFrom("mode=versus"), 1ms);
            QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(sandbox.pathOf("child")).size() > 0, 30'000);
            const auto childRuns = [&] {
                QFile command("/proc/" + bytesOf(sandbox.pathOf("child")).trimmed() + "/cmdline");
                return command.open(QIODevice::ReadOnly) && !command.readAll().isEmpty();
            };
            QTRY_VERIFY(childRuns());
            bot.reset();
            game.kill();
            QTRY_VERIFY(!childRuns());
        }
    }

    void aFaultyBotForfeitsAndIsEnded_data()
    {
        QTest::addColumn<QString>("reason");
        for (const auto& [fault, reason] : {std::pair("crash", "exit status 3"),
                                            {"stall", "in time"},
                                            {"flood", "far more"},
                                            {"chatter", "far more"},
                                            {"garble", "not a JSON"},
                                            {"illegal", "illegal"}})
            QTest::newRow(fault) << reason;
    }
    void aFaultyBotForfeitsAndIsEnded()
    {
        QFETCH(const QString, reason);
        ExternalBot bot({QString("\"%1\" %2").arg(FAULTY_BOT, QTest::currentDataTag())}, setupFrom("mode=versus"), 1ms,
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

REGISTER_SUITE(BotsTest)

} // namespace stackwell

#include "bots_test.moc"
