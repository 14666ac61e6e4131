#include "profile.h"
#include "random_play.h"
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
        Recording recording = steadyRecording(setupFrom(""), 1);
        for (quint64 id = 1; id <= 55; ++id) {
            recording.id = GameId{id};
            profile.replays.add(PackedRecording::of(recording));
            profile.replays.finishWriting();
            QFile file(sandbox.paths().replaysFolder() + '/' + formatGameId(recording.id) + ".stackwell");
            QVERIFY(file.open(QIODevice::Append)
                    && file.setFileTime(finishedMarathon(id, 0).entry.date, QFile::FileModificationTime));
        }
        QVERIFY(!profile.replays.setStarred(GameId{2}, true));
        profile.scores.add(finishedMarathon(4, 100));
        profile.replays.prune(profile.scores.book());
        QString kept;
        for (quint64 id = 1; id <= 7; ++id)
            kept += profile.replays.contains(GameId{id}) ? QString::number(id) : "-";
        QCOMPARE(kept, "-2-4-67");
        QCOMPARE(profile.replays.list().size(), 52);
    }
};

REGISTER_SUITE(ReplayLibraryTest)

} // namespace stackwell

#include "replay_library_test.moc"
