#include "suite.h"
#include "window_suite.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTest>

namespace stackwell {

/// Sound through a PulseAudio of the test's own, with two outputs that lead nowhere.
class SoundServerTest : public WindowSuite {
    Q_OBJECT

private slots:
    void soundFollowsTheOutputsAndOutlivesTheServer()
    {
#ifndef HAS_SDL
        QSKIP("built without SDL2");
#endif
        if (QStandardPaths::findExecutable("pulseaudio").isEmpty() || QStandardPaths::findExecutable("pactl").isEmpty())
            QSKIP("needs pulseaudio and pactl");
        for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"})
            qputenv(name, m_folder.path().toUtf8());
        qputenv("PULSE_SERVER", "unix:" + m_folder.filePath("socket").toUtf8());
        qputenv("SDL_AUDIODRIVER", "pulseaudio");
        startServer();
        app().profile.preferences.set(pref::kMusic, true);
        app().start("mode=practice");
        app().window.startDevices();
        expectSoundOn("one");

        pactl({"set-default-sink", "two"});
        expectSoundOn("two");
        app().model().pause();
        expectSoundOn("");
        pactl({"set-default-sink", "one"});
        app().model().resume();
        expectSoundOn("one");

        pactl({"unload-module", "1"});
        expectSoundOn("two");
        app().model().pause();
        expectSoundOn("");
        app().model().resume();
        expectSoundOn("two");

        pactl({"unload-module", "2"});
        expectSoundOn("");
        pactl({"load-module", "module-null-sink", "sink_name=three"});
        expectSoundOn("three");

        m_server.kill();
        m_server.waitForFinished();
        startServer();
        expectSoundOn("one");

        // The window must close although the server hangs.
        QProcess::execute("sh", {"-c", "kill -STOP " + QString::number(m_server.processId())});
        relaunch();
        m_server.kill();
        m_server.waitForFinished();
    }

private:
    void startServer()
    {
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--use-pid-file=no", "--exit-idle-time=-1", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + m_folder.filePath("socket"), "-L",
                        "module-null-sink sink_name=one norewinds=1", "-L",
                        "module-null-sink sink_name=two norewinds=1"});
        QTRY_VERIFY_WITH_TIMEOUT(pactl({"list", "short", "sinks"}).size() == 2, kPatienceMs);
    }

    static QStringList pactl(const QStringList& arguments)
    {
        QProcess process;
        process.start("pactl", arguments);
        process.waitForFinished();
        return QString::fromUtf8(process.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
    }

    static QString outputInUse()
    {
        const QString index = pactl({"list", "short", "sink-inputs"}).value(0).section('\t', 1, 1);
        for (const QString& sink : pactl({"list", "short", "sinks"})) {
            if (sink.section('\t', 0, 0) == index)
                return sink.section('\t', 1, 1);
        }
        return {};
    }

    static void expectSoundOn(const QString& output)
    {
        QTRY_COMPARE_WITH_TIMEOUT(outputInUse(), output, kPatienceMs);
    }

    static constexpr int kPatienceMs = 20'000;

    QTemporaryDir m_folder;
    QProcess m_server;
};

REGISTER_SUITE(SoundServerTest)

} // namespace stackwell

#include "sound_server_test.moc"
