#include "profile.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QTest>
#include <QThread>

#include <array>

namespace stackwell {

/// Real processes, writing at once and killed as they write. See score_writer_main.cpp.
class ProcessesTest : public QObject {
    Q_OBJECT

private slots:
    void twoCopiesKeepAllTheirScores()
    {
        const Sandbox sandbox;
        std::array<QProcess, 2> writers;
        start(writers[0], sandbox, {"1", "50"});
        start(writers[1], sandbox, {"51", "50"});
        for (QProcess& writer : writers) {
            QVERIFY(writer.waitForFinished(120'000));
            QCOMPARE(writer.readAllStandardOutput().count("saved"), 50);
        }
        QCOMPARE(Profile(sandbox.paths()).scores.book().ranking(marathonTable()).size(), 100);
        QCOMPARE(Profile(sandbox.paths()).progress.versusRecord(1).won, 100);
    }

    void killsLoseNothing()
    {
        Random random(Seed{1});
        // A table keeps a hundred, so the folder is changed before anything could drop out of it.
        for (int folder = 0; folder < 20; ++folder) {
            const Sandbox sandbox;
            QList<GameId> acknowledged;
            for (int kill = 0; kill < 10; ++kill) {
                QProcess writer;
                start(writer, sandbox, {QString::number(1 + kill * 10), "10"});
                QVERIFY(writer.waitForReadyRead());
                QThread::usleep(random.below(15'000UL));
                writer.kill();
                QVERIFY(writer.waitForFinished() || writer.state() == QProcess::NotRunning);
                for (const QRegularExpressionMatch& line :
                     QRegularExpression(R"(saved (\d+)\r?\n)").globalMatch(writer.readAllStandardOutput()))
                    acknowledged.append(GameId{line.captured(1).toULongLong()});
                checkAllIsThere(sandbox, acknowledged);
            }
            QVERIFY(!acknowledged.isEmpty());
        }
    }

    void aFullDiskOrAReadOnlyFolderGivesOneMessage_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("full") << "disk may be full";
        QTest::newRow("read-only") << "read-only";
    }
    void aFullDiskOrAReadOnlyFolderGivesOneMessage()
    {
#ifndef Q_OS_UNIX
        QSKIP("needs POSIX limits and permissions");
#endif
        QFETCH(const QString, cause);
        const Sandbox sandbox;
        QVERIFY(addAndWait(sandbox, finishedMarathon(99, 1)));
        QProcess writer;
        start(writer, sandbox, {"1", "3", QTest::currentDataTag()});
        QVERIFY(writer.waitForFinished());
        QFile::setPermissions(sandbox.paths().configFolder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        const QString output = writer.readAllStandardOutput();
        QCOMPARE(output.count(cause), 1);
        QVERIFY2(output.contains(cause) && output.contains("showing 4") && !output.contains("saved "),
                 qPrintable(output));
        checkAllIsThere(sandbox, {GameId{99}});
    }

private:
    static void start(QProcess& writer, const Sandbox& sandbox, const QStringList& arguments)
    {
        writer.start(SCORE_WRITER, QStringList{sandbox.paths().configFolder, sandbox.paths().dataFolder} + arguments);
    }

    static void checkAllIsThere(const Sandbox& sandbox, const QList<GameId>& acknowledged)
    {
        Profile profile(sandbox.paths());
        for (const GameId id : acknowledged)
            QVERIFY(profile.scores.book().rankOf(marathonTable(), id));
        for (const QFileInfo& file : QDir(sandbox.paths().savesFolder()).entryInfoList({"*.stackwell"})) {
            const Result<DecodedRecording> decoded = decodeRecording(bytesOf(file.filePath()));
            QVERIFY(decoded && !decoded->damage);
        }
        profile.progress.book();
        QCOMPARE(profile.notices.unread(), QStringList());
    }
};

REGISTER_SUITE(ProcessesTest)

} // namespace stackwell

#include "processes_test.moc"
