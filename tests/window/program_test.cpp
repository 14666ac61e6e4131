#include "profile.h"
#include "sandbox.h"
#include "suite.h"

#include <QDir>
#include <QProcess>
#include <QProcessEnvironment>
#include <QTest>

#include <tuple>

namespace stackwell {

/// The game as a process.
class ProgramTest : public QObject {
    Q_OBJECT

private slots:
    void helpAndMistakesNeedNoDisplay()
    {
        for (const auto& [flag, code, text] : {std::tuple("--help", 0, "--shapes"),
                                               {"--version", 0, "stackwell "},
                                               {"--level=99", 2, "--level"},
                                               {"--nope", 2, "nope"}}) {
            QProcess game;
            start(game, {flag}, "there-is-no-such-platform");
            QVERIFY(game.waitForFinished());
            QCOMPARE(game.exitCode(), code);
            QVERIFY(game.readAll().contains(text));
        }
    }

    void terminationSavesAndQuits()
    {
#if !defined(Q_OS_UNIX) || defined(Q_OS_MACOS)
        QSKIP("needs POSIX signals, and standard folders that can be moved");
#endif
        // The game reports this file once it is ready for signals, by setting it aside.
        writeBytes(m_sandbox.paths().preferencesFile(), "garbled");
        QProcess game;
        start(game, {"--mode", "dig", "--goal", "18"}, "offscreen");
        QTRY_VERIFY(!QDir(m_sandbox.paths().configFolder).entryList({"*.damaged-*"}).isEmpty());
        game.terminate();
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        const QList<RecordingSummary> saved = Profile(m_sandbox.paths()).saves.list();
        QCOMPARE(saved.size(), 1);
        QCOMPARE(saved.first().setup.goal, 18);
    }

private:
    void start(QProcess& game, const QStringList& arguments, const QString& platform) const
    {
        QProcessEnvironment environment = m_sandbox.environment();
        environment.insert("QT_QPA_PLATFORM", platform);
        game.setProcessEnvironment(environment);
        game.setProcessChannelMode(QProcess::MergedChannels);
        game.start(GAME_PROGRAM, arguments);
    }

    Sandbox m_sandbox;
};

REGISTER_SUITE(ProgramTest)

} // namespace stackwell

#include "program_test.moc"
