#include "bot_match_activity.h"
#include "random_play.h"
#include "replay_activity.h"
#include "replay_file.h"
#include "rival.h"
#include "running_copy.h"
#include "scenario.h"
#include "suite.h"
#include "versus_activity.h"

#include <QDir>
#include <QSignalSpy>
#include <QTest>

namespace stackwell {

class VersusActivityTest : public QObject {
    Q_OBJECT

private slots:
    void aMatchComesBackInTheMiddleOfItsRound()
    {
        const Sandbox sandbox;
        std::vector<Game> left;
        {
            RunningCopy copy(sandbox);
            startForTwo(copy, "queue=I board=XXX....XXX");
            loseRound(copy);
            versus(copy).nextRound();
            copy.pass(kCountdownLength);
            well(copy, WellIndex::Second).tap(Action::HardDrop);
            copy.pass(70ms);
            copy.saveNow();
            left = {copy.model().game(), well(copy, WellIndex::Second).game()};
        }
        RunningCopy copy(sandbox);
        // The match keeps its own rival and length.
        copy.profile.preferences.set(pref::kRival, RivalKind::Bot);
        copy.profile.preferences.set(pref::kRoundsToWin, 1);
        QCOMPARE(copy.profile.savedGames().size(), 1);
        QVERIFY(copy.continueGame(copy.profile.savedGames().first().id));
        QCOMPARE(versus(copy).model().phase(), GameModel::Phase::Paused);
        QVERIFY(versus(copy).isForTwoPeople() && !versus(copy).isDecided());
        QVERIFY(copy.model().game() == left[0] && well(copy, WellIndex::Second).game() == left[1]);
        QCOMPARE(copy.model().game().field().incoming().rows(), 10);
        QCOMPARE(versus(copy).match().wins(WellIndex::Second), 1);

        versus(copy).resume();
        loseRound(copy);
        QVERIFY(versus(copy).isDecided() && copy.leave());
        QVERIFY(copy.profile.savedGames().isEmpty());
        QCOMPARE(copy.profile.replays.list().size(), 2);
    }

    void aMatchComesBackBetweenRoundsAndIsCountedOnce()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.profile.preferences.set(pref::kPlayerName, "Zoë");
        copy.start("mode=versus");
        loseRound(copy);
        for (int visit = 0; visit < 2; ++visit) {
            QVERIFY(copy.leave());
            QCOMPARE(copy.profile.savedGames().first().wins(WellIndex::Second), 1);
            QVERIFY(copy.continueGame(copy.profile.savedGames().first().id));
            QCOMPARE(versus(copy).model().phase(), GameModel::Phase::Over);
            QCOMPARE(versus(copy).match().wins(WellIndex::Second), 1);
        }
        versus(copy).nextRound();
        loseRound(copy);
        QVERIFY(copy.profile.progress.versusRecord(1) == VersusRecord({0, 1}));

        const QList<ReplayEntry> rounds = copy.profile.replays.list();
        QCOMPARE(rounds.size(), 2);
        QCOMPARE(rounds[0].summary.match.value().matchId, rounds[1].summary.match.value().matchId);
        QCOMPARE(rounds[0].summary.match->number + rounds[1].summary.match->number, 3);
        QVERIFY(rounds[0].summary.wells[0].player == Player({PlayerKind::Person, "Zoë"}));
        QVERIFY(rounds[0].summary.wells[1].player == Player({PlayerKind::Bot, {}, 1}));
    }

    void aContinuedMatchHasTheFiguresOfItsEarlierRounds()
    {
        const Sandbox sandbox;
        std::vector<Tally> first;
        {
            RunningCopy copy(sandbox);
            startForTwo(copy, "");
            loseRound(copy);
            first = {copy.model().game().tally(), well(copy, WellIndex::Second).game().tally()};
            versus(copy).nextRound();
            QVERIFY(copy.leave());
        }
        RunningCopy copy(sandbox);
        QVERIFY(copy.continueGame(copy.profile.savedGames().first().id));
        versus(copy).resume();
        loseRound(copy);

        const std::vector<RoundFigures>& rounds = versus(copy).finishedRounds();
        QCOMPARE(rounds.size(), 2U);
        QVERIFY(rounds[0].number == 1 && rounds[0].tallies == first);
        QVERIFY(rounds[1].number == 2 && rounds[1].tallies[0] == copy.model().game().tally());
        QCOMPARE(rounds[1].times.front(), copy.model().game().time());
    }

    void aMatchWithoutAMoveIsNotKept()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("mode=versus");
        copy.pass(3s);
        QVERIFY(copy.leave());
        QVERIFY(copy.profile.savedGames().isEmpty());
    }

    void aNewMatchReplacesOnlyAShortFirstRoundAgainstTheSameRival()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("mode=versus");
        loseRound(copy);
        for (const int level : {1, 2, 2, 1}) {
            copy.profile.preferences.set(pref::kBotLevel, level);
            QVERIFY(copy.leave());
            copy.start("mode=versus");
            copy.pass(kCountdownLength);
            copy.tap(Action::HardDrop);
        }
        QVERIFY(copy.leave());
        QCOMPARE(copy.profile.savedGames().size(), 3);

        copy.profile.preferences.set(pref::kRoundsToWin, 5);
        copy.start("mode=versus");
        copy.pass(kCountdownLength);
        copy.tap(Action::HardDrop);
        QVERIFY(copy.leave());
        QCOMPARE(copy.profile.savedGames().size(), 4);
    }

    void aDamagedMatchGoesOnFromWhereAllWellsCanBeRead()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        startForTwo(copy, "");
        copy.pass(kCountdownLength);
        copy.tap(Action::HardDrop);
        for (int i = 0; i < 300; ++i) {
            copy.pass(10ms);
            well(copy, i % 3 == 0 ? WellIndex::First : WellIndex::Second)
                .tap(i % 2 == 0 ? Action::Left : Action::Right);
        }
        const GameId id = copy.model().gameId();
        QVERIFY(copy.leave());
        copy.saveNow();
        const QString path = sandbox.paths().savesFolder() + '/' + formatGameId(id) + ".stackwell";
        writeBytes(path, bytesOf(path).chopped(500));

        QVERIFY(copy.continueGame(id));
        const Time time = copy.model().game().time();
        QVERIFY(time > 1s && time < 3s);
        QCOMPARE(well(copy, WellIndex::Second).game().time(), time);
        QCOMPARE(copy.profile.notices.unread().size(), 1);
    }

    void aMatchWaitsForABotThatCannotStartAndEndsWithOneThatCheats()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.profile.preferences.set(pref::kRival, RivalKind::ExternalBot);
        copy.profile.preferences.set(pref::kBotCommand, QString("\"%1\" stall").arg(FAULTY_BOT));
        copy.profile.preferences.set(pref::kBotPace, 100);
        copy.start("mode=versus");
        QTRY_COMPARE(versus(copy).playerAt(WellIndex::Second).name, "Faulty");
        copy.pass(kCountdownLength);
        copy.tap(Action::HardDrop);
        const GameId id = copy.model().gameId();

        for (const QString& command : {sandbox.pathOf("no-such-bot"), QString("\"%1\" illegal").arg(FAULTY_BOT)}) {
            QVERIFY(copy.leave());
            copy.profile.preferences.set(pref::kBotCommand, command);
            QVERIFY(copy.continueGame(id));
            versus(copy).resume();
            copy.pass(kCountdownLength);
            QTRY_VERIFY(versus(copy).forfeit());
            QCOMPARE(versus(copy).isDecided(), command.endsWith("illegal"));
            QVERIFY(!versus(copy).model().isRunning());
        }
        // The system may have ended the bot just before it ends the game.
        copy.saveNow();
        QCOMPARE(QDir(sandbox.paths().savesFolder()).entryList({"*.stackwell"}).size(), 1);
        QVERIFY(copy.leave());
        QVERIFY(copy.profile.savedGames().isEmpty());
    }

    void aNewNameShowsInTheMatchAndItsRematch()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("mode=versus");
        copy.profile.preferences.set(pref::kPlayerName, "Zoë");
        QVERIFY(copy.open(versus(copy).rematch()));
        QCOMPARE(versus(copy).playerAt(WellIndex::First).name, "Zoë");
    }

    void eachPlayersHandlingCountsAtOnce()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        startForTwo(copy, "");
        copy.profile.preferences.set(pref::kLeftPlayer.das, 70);
        QCOMPARE(well(copy, WellIndex::First).game().handling().das, 70ms);
        copy.profile.preferences.set(pref::kRightPlayer.das, 90);
        QCOMPARE(well(copy, WellIndex::Second).game().handling().das, 90ms);
    }

    void theAdaptiveRivalMovesBetweenRounds()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        Progress& progress = copy.profile.progress;
        copy.profile.preferences.set(pref::kBotLevel, kAdaptiveBotLevel);
        copy.profile.preferences.set(pref::kRoundsToWin, 5);
        copy.start("mode=versus");
        QVERIFY(botIsSlow(copy));
        loseRound(copy);
        QCOMPARE(progress.adaptiveRung(), kRungRange.min);

        versus(copy).nextRound();
        loseRound(copy, WellIndex::Second);
        QCOMPARE(progress.adaptiveRung(), kRungRange.min + 1);

        // The bot that is already seated must play at its new rung.
        progress.moveAdaptiveRival(kRungRange.max);
        versus(copy).nextRound();
        QVERIFY(botIsFast(copy));
        loseRound(copy);
        QVERIFY(progress.adaptiveRung() < kRungRange.max);
    }

    void aBotsSpeedCanBeSetApartFromItsLevel_data()
    {
        QTest::addColumn<int>("level");
        QTest::addColumn<int>("speed");
        QTest::addColumn<bool>("isFast");
        QTest::newRow("weak but fast") << kBotLevels.min << kBotLevels.max << true;
        QTest::newRow("strong but slow") << kBotLevels.max << kBotLevels.min << false;
        QTest::newRow("adaptive, which sets its own") << kAdaptiveBotLevel << kBotLevels.max << false;
    }
    void aBotsSpeedCanBeSetApartFromItsLevel()
    {
        QFETCH(const int, level);
        QFETCH(const int, speed);
        QFETCH(const bool, isFast);
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.profile.preferences.set(pref::kBotLevel, level);
        copy.profile.preferences.set(pref::kBotSpeed, speed);
        copy.start("mode=versus");
        QCOMPARE(versus(copy).playerAt(WellIndex::Second).botLevel, level);
        QVERIFY(isFast ? botIsFast(copy) : botIsSlow(copy));
    }

    void aSaveThatNoMatchCouldHaveLeftIsRefused()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        const WellRecording playing{{}, {{0s, GameResult()}}};
        const WellRecording winning{{}, {{0s, RivalOut()}, {0s, GameResult()}}};
        const WellRecording ofNoBot{{}, playing.records, {PlayerKind::Bot, {}, -5}};
        const QList<std::vector<WellRecording>> saves{
            {playing, playing}, {winning, winning}, {playing, ofNoBot}, {playing, playing, playing}};
        for (quint64 id = 0; const std::vector<WellRecording>& wells : saves) {
            const RoundInMatch round{GameId{++id}, 1, 2, std::vector<int>(wells.size())};
            copy.profile.saves.save(PackedRecording::of({round.matchId, setupFrom("mode=versus"), wells, round}));
            copy.profile.saves.release(round.matchId);
            QCOMPARE(copy.continueGame(round.matchId), id == 1);
        }
    }

    void aReplayOfThreeGoesOnAfterTheFirstIsOutAndChecksEveryWell()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        Recording round{{}, setupFrom("mode=versus"), {}};
        for (const int pieces : {2, 6, 4})
            round.wells.push_back(steadyRecording(round.setup, pieces).wells.front());
        QVERIFY(!checkClaim(Timeline(round), {}));
        copy.open(std::make_unique<ReplayActivity>(copy.context, Timeline(round)));
        const auto& replay = copy.doing<ReplayActivity>();
        replay.leader().seek(round.wells[2].records.back().time);
        QVERIFY(replay.well().position() == replay.well().timeline().end());
        QVERIFY(replay.well(WellIndex::Second).game().tally().pieces < 6);

        ++std::get<GameResult>(round.wells[2].records.back().what).score;
        QVERIFY(checkClaim(Timeline(round), {}));
    }

    void aReplayAmongTheSavesIsRefusedAndLeftThere()
    {
        const Sandbox sandbox;
        const QString name = "/00000000000000b1.stackwell";
        writeBytes(sandbox.paths().savesFolder() + name, bytesOf(samplePath("v1/profile/data/replays" + name)));
        RunningCopy copy(sandbox);
        QVERIFY(!copy.continueGame(GameId{0xb1}));
        QCOMPARE(copy.profile.savedGames().size(), 1);
    }

    void aBotThatResignsLosesOnlyThatRoundAndPlaysPlainSrs()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.profile.preferences.set(pref::kRival, RivalKind::ExternalBot);
        copy.profile.preferences.set(pref::kBotCommand, QString("\"%1\" nothing").arg(FAULTY_BOT));
        copy.profile.preferences.set(pref::kBotPace, 100);
        copy.start("mode=versus kicks=srs+");
        QCOMPARE(versus(copy).setup().kicks, KickSet::Srs);
        for (const int wins : {1, 2}) {
            QVERIFY(!versus(copy).isDecided());
            versus(copy).nextRound();
            copy.pass(kCountdownLength);
            well(copy, WellIndex::Second).catchUp();
            QTRY_COMPARE_WITH_TIMEOUT(versus(copy).match().wins(WellIndex::First), wins, 30'000);
            QVERIFY(!versus(copy).forfeit());
        }
        QVERIFY(versus(copy).isDecided());
    }

    void twoBotsPlayInTurnsAndAttackEachOther()
    {
        BotMatchActivity match({QString("\"%1\" tbp").arg(CLI_PROGRAM)}, {0ms, 0ms}, setupFrom("mode=versus seed=1"));
        match.begin();
        const auto hasBeenAttacked = [&](WellIndex well) {
            const Recording recording = match.roundRecording().unpacked().only(well);
            return std::ranges::any_of(recording.records(), [well](const Record& record) {
                const auto* attack = std::get_if<Attack>(&record.what);
                return attack != nullptr && attack->sender != well;
            });
        };
        QTRY_VERIFY_WITH_TIMEOUT(hasBeenAttacked(WellIndex::First) && hasBeenAttacked(WellIndex::Second), 120'000);
        const Game& game = match.model().well(WellIndex::First).game();
        QCOMPARE(game.time(), game.tally().pieces * 400ms);
        QCOMPARE(match.model().well(WellIndex::Second).game().tally().pieces, game.tally().pieces);
    }

private:
    static VersusActivity& versus(const RunningCopy& copy) { return copy.doing<VersusActivity>(); }
    static GameModel& well(const RunningCopy& copy, WellIndex index) { return versus(copy).model().well(index); }

    static void startForTwo(RunningCopy& copy, const QString& words)
    {
        copy.profile.preferences.set(pref::kRival, RivalKind::Person);
        copy.start("mode=versus " + words);
    }

    /// Starts the round. The bot presses its keys in real time.
    static bool botPlacesWithin(RunningCopy& copy, int pieces, int milliseconds)
    {
        copy.pass(kCountdownLength);
        GameModel& bot = well(copy, WellIndex::Second);
        bot.catchUp();
        return QTest::qWaitFor([&] { return bot.game().tally().pieces >= pieces; }, milliseconds);
    }

    // A piece takes 0.25 s at the top speed, and about 3 s at the lowest. The margins are for a busy machine.
    static bool botIsFast(RunningCopy& copy) { return botPlacesWithin(copy, 8, 12'000); }
    static bool botIsSlow(RunningCopy& copy) { return !botPlacesWithin(copy, 4, 2'000); }

    static void loseRound(RunningCopy& copy, WellIndex loser = WellIndex::First)
    {
        copy.pass(kCountdownLength);
        GameModel& losing = well(copy, loser);
        losing.tap(Action::Left);
        while (losing.isRunning())
            losing.tap(Action::HardDrop);
        versus(copy).model().settle();
    }
};

REGISTER_SUITE(VersusActivityTest)

} // namespace stackwell

#include "versus_activity_test.moc"
