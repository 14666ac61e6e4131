#include "profile.h"
#include "random_play.h"
#include "replay_file.h"
#include "running_copy.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"

#include <QFile>
#include <QIODevice>
#include <QTest>

namespace stackwell {

class ReplayLibraryTest : public QObject {
    Q_OBJECT

private slots:
    void aFinishedGameIsKeptAndReplaysToItself()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        copy.start("shapes=pentominoes");
        copy.perform(steadyRecording(copy.model().game().setup(), 12));
        copy.model().stop();
        const Result<Timeline> timeline = copy.profile.replays.open(copy.model().gameId());
        QVERIFY(timeline && timeline->lastGame() == copy.model().game());
    }

    void keepsTheLatestTheStarredAndTheRanked()
    {
        const Sandbox sandbox;
        Profile profile(sandbox.paths());
        // Newest first, so that the files' own times say the opposite of their contents.
        for (quint64 id = 55; id >= 1; --id)
            writeReplay(sandbox, id, "seed=1", 0);
        QVERIFY(!profile.replays.setStarred(GameId{2}, true));
        profile.scores.add(finishedMarathon(4, 100));
        profile.replays.prune([book = profile.scores.book()] { return book; });
        profile.replays.finishPruning();

        QString kept;
        for (quint64 id = 1; id <= 7; ++id)
            kept += profile.replays.contains(GameId{id}) ? QString::number(id) : "-";
        QCOMPARE(kept, "-2-4-67");
        QCOMPARE(profile.replays.list().size(), 52);
    }

    void aReplayFromANewerVersionIsNeverPruned()
    {
        const Sandbox sandbox;
        const QString path = sandbox.paths().replaysFolder() + "/00000000000000aa.stackwell";
        writeBytes(path, "stackwell-replay 9 9\n");
        QFile file(path);
        QVERIFY(file.open(QIODevice::Append)
                && file.setFileTime(finishedMarathon(1, 0).entry.date, QFile::FileModificationTime));
        Profile profile(sandbox.paths());
        Recording recording = steadyRecording(setupFrom(""), 1);
        for (quint64 id = 1; id <= 51; ++id) {
            recording.id = GameId{id};
            profile.keepReplay(PackedRecording::of(recording));
        }
        profile.replays.finishPruning();
        QCOMPARE(profile.replays.list().size(), 50);
        QVERIFY(QFile::exists(path));
    }

    void theBestStayWithoutAnyHighScores()
    {
        const Sandbox sandbox;
        Profile profile(sandbox.paths());
        for (quint64 id = 1; id <= 160; ++id)
            writeReplay(sandbox, id, "", id == 3 ? 0 : 1000 - static_cast<Points>(id));
        profile.replays.prune([book = profile.scores.book()] { return book; });
        profile.replays.finishPruning();

        QList<quint64> gone;
        for (quint64 id = 1; id <= 160; ++id) {
            if (!profile.replays.contains(GameId{id}))
                gone.append(id);
        }
        QCOMPARE(gone, QList<quint64>({3, 102, 103, 104, 105, 106, 107, 108, 109, 110}));
    }

    void aTinyFileCannotAskForDaysOfPlay()
    {
        const Sandbox sandbox;
        const QString path = sandbox.pathOf("long.stackwell");
        writeBytes(path, encodeRecording(unattendedPractice(kLatestTime), {}));
        double reached = 0;
        const Result<Timeline> cancelled = openReplayFile(path, {[&](double share) {
                                                              reached = share;
                                                              return false;
                                                          }});
        QVERIFY(!cancelled && cancelled.error().cause.contains("cancelled"));
        QVERIFY(reached > 0 && reached < 0.001);
        if (IS_SANITIZED)
            return;
        const Result<Timeline> refused = openReplayFile(path);
        QVERIFY(!refused && refused.error().cause.contains("without a key"));

        writeBytes(path, encodeRecording(unattendedPractice(3h), {}));
        const Result<Timeline> own = playThrough(readRounds(path)->rounds.front(), path, {.isPlayersOwn = true});
        QVERIFY(own && own->lastGame().tally().pieces > kMostUnattendedPieces * 3 / 2);
        QVERIFY(own->events().size() < kMostUnattendedPieces * 9 / 8);
    }

    void aReplayThatFailedIsToldEachTimeAndWrittenLater()
    {
        const Sandbox sandbox;
        writeBytes(sandbox.paths().replaysFolder(), "a file where the folder should be");
        Profile profile(sandbox.paths());
        Recording recording = steadyRecording(setupFrom(""), 1);
        for (const quint64 id : {1, 2}) {
            recording.id = GameId{id};
            profile.replays.add(PackedRecording::of(recording));
            QTRY_COMPARE(profile.notices.unread().size(), 1);
            profile.notices.dismissOldest();
        }
        QVERIFY(QFile::remove(sandbox.paths().replaysFolder()));
        profile.flush();
        QCOMPARE(profile.replays.list().size(), 2);
    }

    void theListFollowsStarsAndOtherCopies()
    {
        const Sandbox sandbox;
        Profile profile(sandbox.paths());
        writeReplay(sandbox, 1, "", 10);
        QCOMPARE(profile.replays.list().size(), 1);
        // What the reader finds is outdated by the star before it arrives.
        profile.replays.refresh();
        profile.replays.finishPruning();
        QVERIFY(!profile.replays.setStarred(GameId{1}, true));
        QCoreApplication::sendPostedEvents(&profile.replays);
        QVERIFY(profile.replays.entries().value().first().isStarred);

        writeReplay(sandbox, 1, "", 123'456);
        writeReplay(sandbox, 2, "", 20);
        const QList<ReplayEntry> entries = profile.replays.list();
        QCOMPARE(entries.size(), 2);
        QCOMPARE(entries.last().summary.result().score, 123'456);
    }

private:
    /// Its date follows from its id.
    static void writeReplay(const Sandbox& sandbox, quint64 id, const QString& setup, Points score)
    {
        const Recording recording =
            soloRecording(GameId{id}, setupFrom(setup), {}, {{1s, GameResult{Status::Lost, score}}});
        writeBytes(sandbox.paths().replaysFolder() + '/' + formatGameId(recording.id) + ".stackwell",
                   encodeRecording(recording, finishedMarathon(id, 0).entry.date));
    }
};

REGISTER_SUITE(ReplayLibraryTest)

} // namespace stackwell

#include "replay_library_test.moc"
