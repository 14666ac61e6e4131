#include "bot_player.h"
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

class BotsTest : public QObject {
    Q_OBJECT

private slots:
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

REGISTER_SUITE(BotsTest)

} // namespace stackwell

#include "bots_test.moc"
