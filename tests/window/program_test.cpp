#include "profile.h"
#include "sandbox.h"
#include "suite.h"

#include <QDir>
#include <QOperatingSystemVersion>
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
        // Windows always has one.
        const bool isWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
        for (const auto& [flag, code, text] : {std::tuple("--help", 0, "--shapes"),
                                               {"--version", 0, "stackwell "},
                                               {"--level=99", 2, "--level"},
                                               {"--nope", 2, "nope"}}) {
            QProcess game;
            start(game, {flag}, isWindows ? "windows" : "there-is-no-such-platform");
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
        QProcess game;
        start(game, {"--mode", "zen", "--level", "20", "--size", "12x24"}, "offscreen");
        // The first save shows that a piece has landed. Without that file, any save is the termination's.
        const auto saveNames = [this] { return QDir(m_sandbox.paths().savesFolder()).entryList({"*.stackwell"}); };
        QTRY_VERIFY_WITH_TIMEOUT(!saveNames().isEmpty(), 60'000);
        QVERIFY(QDir(m_sandbox.paths().savesFolder()).remove(saveNames().first()));
        game.terminate();
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        const QList<RecordingSummary> saved = Profile(m_sandbox.paths()).saves.list();
        QCOMPARE(saved.size(), 1);
        QCOMPARE(saved.first().setup.size.width, 12);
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
