#include "custom_game_dialog.h"
#include "random_play.h"
#include "replay_activity.h"
#include "scan_codes.h"
#include "scores_screen.h"
#include "screen_saver_hold.h"
#include "suite.h"
#include "window_suite.h"

#include <QComboBox>
#include <QCursor>
#include <QProcess>
#include <QStandardPaths>
#include <QTest>

#ifdef STACKWELL_HAS_DBUS
#include <QDBusConnection>
#include <QDBusConnectionInterface>
#endif

namespace stackwell {

class FakeScreenSaver : public QObject {
    Q_OBJECT
    Q_CLASSINFO("D-Bus Interface", "org.freedesktop.ScreenSaver")

public:
    QList<uint> holds;

public slots:
    // NOLINTBEGIN(readability-identifier-naming): the names are those of the D-Bus interface.
    uint Inhibit(const QString& /*program*/, const QString& /*reason*/) { return holds.emplace_back(7); }
    void UnInhibit(uint cookie) { holds.removeOne(cookie); }
    // NOLINTEND(readability-identifier-naming)
};

/// How the window gets on with the mouse, the keyboard's layout and the screen saver.
class DesktopTest : public WindowSuite {
    Q_OBJECT

private slots:
    void shortcutsWorkWithoutALatinLayout()
    {
        app().start("mode=practice");
        app().tap(Action::HardDrop);
        QKeyEvent press(QEvent::KeyPress, QChar(u'Я').unicode(), Qt::ControlModifier, scan_code::kZ, 0, 0);
        QCoreApplication::sendEvent(app().window.windowHandle(), &press);
        QCOMPARE(app().model().game().tally().pieces, 0);
    }

    void theSecondClickOfADoubleClickMissesTheDialog()
    {
        const auto openDialog = [this]() -> QDialog& {
            emit app().window.navigator().customGameWanted({});
            return app().dialog<CustomGameDialog>();
        };
        QDialog& first = openDialog();
        const QPushButton* play = buttonNamed(first, "Play");
        const QPoint onPlay = play->mapToGlobal(play->rect().center());
        first.reject();
        QCursor::setPos(onPlay);
        QApplication::setDoubleClickInterval(600'000);
        const QDialog& dialog = openDialog();
        QTest::mouseClick(dialog.windowHandle(), Qt::LeftButton, {}, dialog.mapFromGlobal(onPlay));
        QVERIFY(dialog.isVisible());
        QTest::mouseClick(dialog.windowHandle(), Qt::LeftButton, {}, dialog.mapFromGlobal(onPlay) + QPoint(20, 0));
        QVERIFY(app().model().hasGame());
    }

    void highScoresOpenOnTheModeEvenWithoutAResult()
    {
        QVERIFY(addAndWait(app().profile, finishedMarathon(1, 100)));
        app().start("mode=ultra");
        app().type(Qt::Key_H, Qt::ControlModifier);
        QCOMPARE(app().part<ScoresScreen>().findChild<QComboBox*>()->currentText(), "Ultra");
    }

    void aLongReplayShowsProgressAndCanBeCancelled()
    {
        const QString path = sandbox().paths().replaysFolder() + "/0000000000000001.stackwell";
        writeBytes(path, encodeRecording(unattendedPractice(kLatestTime), {}));
        answerWith("Cancel");
        app().window.navigator().watchKept(app().profile.replays, GameId{1});
        QVERIFY(app().isDoing<HomeActivity>());
    }

    void aFileThatTheSystemHandsOverIsOpened()
    {
        QFileOpenEvent request(samplePath("v1/games/sprint.stackwell"));
        QCoreApplication::sendEvent(qApp, &request);
        QTRY_VERIFY(app().isDoing<ReplayActivity>());
    }

    void aPadInUseHoldsOffTheScreenSaver()
    {
#ifndef STACKWELL_HAS_DBUS
        QSKIP("This system has no D-Bus.");
#else
        if (QStandardPaths::findExecutable("dbus-daemon").isEmpty())
            QSKIP("needs dbus-daemon");
        const QString address = "unix:path=" + sandbox().pathOf("bus");
        QProcess bus;
        bus.start("dbus-daemon", {"--session", "--nofork", "--print-address", "--address=" + address});
        QVERIFY(bus.waitForReadyRead());
        qputenv("DBUS_SESSION_BUS_ADDRESS", address.toUtf8());
        FakeScreenSaver saver;
        QDBusConnection desktop = QDBusConnection::connectToBus(address, "desktop");
        QVERIFY(desktop.registerService("org.freedesktop.ScreenSaver"));
        desktop.registerObject("/org/freedesktop/ScreenSaver", &saver, QDBusConnection::ExportAllSlots);

        app().part<Gamepads>().take({PadState{}});
        app().part<Gamepads>().take({PadState{.rightTrigger = 1}});
        QTRY_COMPARE(saver.holds.size(), 1);
        // A round trip, after which the answer has arrived too.
        QDBusConnection::sessionBus().interface()->isServiceRegistered("org.freedesktop.ScreenSaver");
        desktop.interface()->isServiceRegistered("org.freedesktop.ScreenSaver");
        QDBusConnection::sessionBus().interface()->isServiceRegistered("org.freedesktop.ScreenSaver");
        app().part<ScreenSaverHold>().findChild<QTimer*>()->start(0);
        QTRY_COMPARE(saver.holds.size(), 0);
#endif
    }
};

REGISTER_SUITE(DesktopTest)

} // namespace stackwell

#include "desktop_test.moc"
