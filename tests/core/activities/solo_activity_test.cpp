#include "bundled_shapes.h"
#include "game_model.h"
#include "home_activity.h"
#include "profile.h"
#include "random_play.h"
#include "running_copy.h"
#include "sandbox.h"
#include "scenario.h"
#include "shape_set_format.h"
#include "solo_activity.h"
#include "suite.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QMap>
#include <QTest>
#include <QThread>
#include <QTimer>

#include <optional>

namespace stackwell {

class SoloActivityTest : public QObject {
    Q_OBJECT

private slots:
    void everyModeComesBackExactlyAndPaused()
    {
        const Sandbox sandbox;
        QMap<ModeId, std::optional<Game>> left;
        for (const ModeId id : kModeIds) {
            if (mode(id).hasRival)
                continue;
            RunningCopy copy(sandbox);
            copy.start(defaultSetup(id, tetrominoes()));
            copy.perform(steadyRecording(copy.model().game().setup(), 8));
            copy.tap(Action::Hold);
            copy.model().setKey(Action::Left, KeyState::Pressed);
            copy.pass(70ms);
            copy.saveNow();
            left[id] = copy.model().game();
        }
        RunningCopy copy(sandbox);
        const QList<RecordingSummary> saved = copy.profile.savedGames();
        QCOMPARE(saved.size(), left.size());
        for (const RecordingSummary& game : saved) {
            QVERIFY(copy.continueGame(game.id));
            QCOMPARE(copy.model().phase(), GameModel::Phase::Paused);
            QVERIFY(copy.model().game() == left[game.setup.mode]);
        }
    }

    void aRunningGameIsSavedEveryFewSeconds()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("");
        copy.tap(Action::HardDrop);
        auto* timer = copy.activity().findChild<GameSaver*>()->findChild<QTimer*>();
        QVERIFY(timer->isActive() && timer->intervalAsDuration() <= 5s);
        timer->start(0);
        QTRY_COMPARE(QDir(sandbox.paths().savesFolder()).entryList({"*.stackwell"}).size(), 1);
        QVERIFY(copy.model().isRunning());
    }

    void aQuickGameNeverReplacesALongOne()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        for (const Duration length : {Duration(10min), Duration(1s), Duration(2s)}) {
            copy.start("mode=zen");
            copy.tap(Action::HardDrop);
            copy.pass(length);
            copy.leave();
        }
        QList<Time> times;
        for (const RecordingSummary& game : copy.profile.savedGames())
            times.append(game.time());
        std::sort(times.begin(), times.end());
        QCOMPARE(times, QList<Time>({2s, 10min}));
    }

    void aGameNeverReplacesOneWithMorePieces()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        for (const int pieces : {3, 2}) {
            copy.start("");
            for (int i = 0; i < pieces; ++i)
                copy.tap(Action::HardDrop);
            QVERIFY(copy.leave());
        }
        QCOMPARE(copy.profile.savedGames().size(), 2);
    }

    void aGameReplacesOnlyTheSaveOfItsOwnKind()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        for (const char* setup :
             {"mode=custom size=6x12", "mode=custom shapes=starter", "mode=sprint", "mode=sprint goal=20"}) {
            copy.start(setup);
            copy.pass(copy.model().countdownLeft());
            copy.tap(Action::HardDrop);
            copy.leave();
        }
        QCOMPARE(copy.profile.savedGames().size(), 4);
    }

    void aSaveThatFailsReplacesNothing()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        for (int game = 0; game < 2; ++game) {
            copy.start("");
            copy.tap(Action::HardDrop);
        }
        QVERIFY(
            QDir().mkpath(sandbox.paths().savesFolder() + '/' + formatGameId(copy.model().gameId()) + ".stackwell"));
        QVERIFY(copy.activity().save(nullptr));
        const HomeActivity home(copy.context);
        copy.activity().leave(&home);
        QCOMPARE(copy.profile.savedGames().size(), 1);
    }

    void noReplayGoesWhileScoresMayBeMissing()
    {
        for (const bool isDamaged : {false, true}) {
            const Sandbox sandbox;
            writeBytes(sandbox.paths().scoresFile(), isDamaged ? "garbled" : "");
            RunningCopy copy(sandbox);
            Recording recording = steadyRecording(setupFrom(""), 1);
            for (quint64 id = 1; id <= 52; ++id) {
                recording.id = GameId{id};
                copy.profile.keepReplay(PackedRecording::of(recording));
            }
            copy.profile.replays.finishPruning();
            QCOMPARE(copy.profile.replays.list().size(), isDamaged ? 52 : 50);
        }
    }

    void twoCopiesKeepTheirOwnGames()
    {
        const Sandbox sandbox;
        RunningCopy first(sandbox);
        RunningCopy second(sandbox);
        first.start("");
        first.tap(Action::HardDrop);
        first.saveNow();
        QVERIFY(second.profile.savedGames().isEmpty());
        QVERIFY(!second.continueGame(first.model().gameId()));
        second.start("");
        second.tap(Action::HardDrop);
        second.leave();
        second.saveNow();
        first.leave();
        QCOMPARE(first.profile.savedGames().size(), 2);
    }

    void oneGameMakesOneEntryAndLeavesNoSave()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("");
        copy.tap(Action::HardDrop);
        copy.saveNow();
        const QString save = sandbox.paths().savesFolder() + '/' + formatGameId(copy.model().gameId()) + ".stackwell";
        const QByteArray saved = bytesOf(save);
        copy.model().stop();
        QTRY_VERIFY(!QFile::exists(save));
        QCOMPARE(Profile(sandbox.paths()).scores.book().ranking(marathonTable()).size(), 1);
        copy.doing<SoloActivity>().renamePlayer("Zoë");
        copy.leave();
        copy.saveNow();
        QVERIFY(!QFile::exists(save));

        // As a kill just after the score was written would leave it.
        writeBytes(save, saved);
        RunningCopy later(sandbox);
        QVERIFY(later.profile.savedGames().isEmpty());
        QCOMPARE(later.profile.scores.book().ranking(marathonTable()).size(), 1);
        QCOMPARE(later.profile.scores.book().ranking(marathonTable()).first().name, "Zoë");
    }

    void aFinishedGameStaysSavedUntilItsScoreIsWritten()
    {
        const Sandbox sandbox;
        QVERIFY(QDir().mkpath(sandbox.paths().scoresFile()));
        {
            RunningCopy copy(sandbox);
            copy.start("");
            copy.tap(Action::HardDrop);
            copy.model().stop();
            QVERIFY(copy.profile.flush());
        }
        QVERIFY(QDir().rmdir(sandbox.paths().scoresFile()));
        RunningCopy later(sandbox);
        QVERIFY(later.continueGame(later.profile.savedGames().value(0).id));
        QVERIFY(!later.profile.flush());
        QCOMPARE(later.profile.scores.book().ranking(marathonTable()).size(), 1);
        QVERIFY(QDir(sandbox.paths().savesFolder()).isEmpty());
    }

    void aNewGameReplacesTheShortOneThatWasLeftForIt()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("");
        copy.tap(Action::HardDrop);
        std::unique_ptr<Activity> next = copy.doing<SoloActivity>().newGame();
        // The first game is then saved after the second has been made.
        QThread::msleep(2);
        QVERIFY(copy.open(std::move(next)));
        copy.tap(Action::HardDrop);
        QVERIFY(copy.leave());
        QCOMPARE(copy.profile.savedGames().size(), 1);
    }

    void aContinuedGameThatWasNotPlayedIsLeftWithoutADisk()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("");
        copy.tap(Action::HardDrop);
        const GameId id = copy.model().gameId();
        QVERIFY(copy.leave() && copy.continueGame(id));
        copy.saveNow();
        QVERIFY(QDir().rename(sandbox.pathOf("data"), sandbox.pathOf("elsewhere")));
        writeBytes(sandbox.pathOf("data"), "a file where the folder should be");
        QVERIFY(!copy.activity().save(nullptr));
        copy.model().resume();
        copy.tap(Action::HardDrop);
        QVERIFY(!copy.leave());
    }

    void restartGivesUpOnlyAShortGame()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("mode=zen");
        for (const auto& [length, saves] : {std::pair(1min, 0), {3min, 1}}) {
            copy.pass(length);
            copy.saveNow();
            QVERIFY(copy.open(copy.doing<SoloActivity>().restart()));
            QCOMPARE(copy.profile.savedGames().size(), saves);
        }
    }

    void restartKeepsAReplayFromTheTenthPieceOn()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("");
        for (const auto& [pieces, replays] : {std::pair(9, 0), {10, 1}}) {
            copy.perform(steadyRecording(copy.model().game().setup(), pieces));
            QVERIFY(copy.open(copy.doing<SoloActivity>().restart()));
            QCOMPARE(copy.profile.replays.list().size(), replays);
        }
    }

    void aPauseEndsWithACountdownOnlyIfAskedFor()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("");
        for (const bool countsDown : {false, true}) {
            copy.profile.preferences.set(pref::kPauseCountdown, countsDown);
            copy.model().pause();
            copy.doing<SoloActivity>().resume();
            QCOMPARE(copy.model().phase(), countsDown ? GameModel::Phase::Countdown : GameModel::Phase::Playing);
        }
    }

    void theNameOfAResultIsKeptForTheNextGame()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("");
        copy.tap(Action::HardDrop);
        copy.model().stop();
        copy.doing<SoloActivity>().renamePlayer("Zoë");
        QCOMPARE(copy.profile.preferences.playerName(), "Zoë");
    }

    void aSaveCarriesItsShapes()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        const ShapeSet set = *readShapeSetFile(samplePath("v1/corners.shapes"));
        QVERIFY(!copy.profile.shapes.save("own.shapes", set));
        copy.start(*copy.profile.choices.setupFrom(fieldsFrom("shapes=own.shapes")));
        copy.tap(Action::HardDrop);
        copy.leave();
        QVERIFY(!copy.profile.shapes.remove("own.shapes"));
        QVERIFY(copy.continueGame(copy.profile.savedGames().first().id));
        QVERIFY(copy.model().game().setup().shapes == set);
    }

    void aCutSaveIsSetAsideAndPlaysOn()
    {
        const Sandbox sandbox;
        const Recording recording = steadyRecording(setupFrom("mode=zen"), 60);
        const QString path = sandbox.paths().savesFolder() + '/' + formatGameId(recording.id) + ".stackwell";
        writeBytes(path, encodeRecording(recording, QDateTime::currentDateTimeUtc()).chopped(20));
        RunningCopy copy(sandbox);
        QVERIFY(copy.continueGame(recording.id));
        QVERIFY(copy.model().game().tally().pieces > 45);
        QCOMPARE(copy.profile.notices.unread().size(), 1);
        QCOMPARE(QDir(sandbox.paths().savesFolder()).entryList({"*.damaged-*"}).size(), 1);
    }

    void aNewerSaveIsLeftAlone()
    {
        const Sandbox sandbox;
        const QString path = sandbox.paths().savesFolder() + "/00000000000000aa.stackwell";
        writeBytes(path, "stackwell-replay 9 9\n");
        RunningCopy copy(sandbox);
        QVERIFY(copy.profile.savedGames().isEmpty());
        QCOMPARE(bytesOf(path), "stackwell-replay 9 9\n");
        QCOMPARE(copy.profile.notices.unread().size(), 1);
    }
};

REGISTER_SUITE(SoloActivityTest)

} // namespace stackwell

#include "solo_activity_test.moc"
