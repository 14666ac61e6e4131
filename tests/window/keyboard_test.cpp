#include "game_model.h"
#include "key_bindings.h"
#include "physical_key.h"
#include "scan_codes.h"
#include "window_suite.h"

#include <QApplication>
#include <QMenu>
#include <QMenuBar>
#include <QTest>

namespace stackwell {

class KeyboardTest : public WindowSuite {
    Q_OBJECT

    using Phase = GameModel::Phase;

private slots:
    void defaultKeys_data()
    {
        QTest::addColumn<Qt::Key>("key");
        for (const auto& [key, facts] : {std::pair(Qt::Key_Left, "x=3"),
                                         {Qt::Key_Right, "x=5"},
                                         {Qt::Key_Down, "y=18"},
                                         {Qt::Key_Space, "pieces=1"},
                                         {Qt::Key_Up, "turn=R"},
                                         {Qt::Key_X, "turn=R x=4"},
                                         {Qt::Key_Z, "turn=L"},
                                         {Qt::Key_A, "turn=2"},
                                         {Qt::Key_C, "hold=T"},
                                         {Qt::Key_Shift, "shape=I"}})
            QTest::newRow(facts) << key;
    }
    void defaultKeys()
    {
        QFETCH(const Qt::Key, key);
        app().start("queue=TI");
        app().type(key);
        QCOMPARE(app().facts(QTest::currentDataTag()), QTest::currentDataTag());
    }

    void pauseKeys()
    {
        app().start("queue=T");
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_Escape}) {
            app().type(key);
            QCOMPARE(app().model().phase(), Phase::Paused);
            app().type(Qt::Key_X);
            app().type(key);
            QCOMPARE(app().model().phase(), Phase::Playing);
        }
        QCOMPARE(app().facts("turn"), "turn=0");
    }

    void anotherWindowOrAMenuPausesAndNothingStaysHeld()
    {
        QWidget other;
        QMenu* menu = app().window.menuBar()->actions().first()->menu();
        for (const bool byMenu : {false, true}) {
            app().start("queue=T");
            app().send(QEvent::KeyPress, Qt::Key_Left, scan_code::kLeft, 1000);
            if (byMenu) {
                menu->popup({});
            } else {
                other.show();
                app().activate(other);
            }
            QCOMPARE(app().model().phase(), Phase::Paused);
            menu->close();
            app().activate(app().window);
            app().type(Qt::Key_P);
            app().pass(500ms);
            QCOMPARE(app().facts("x time_ms"), "x=3 time_ms=500");
            app().send(QEvent::KeyPress, Qt::Key_Left, scan_code::kLeft, 2000);
            QCOMPARE(app().facts("x"), "x=2");
        }
    }

    void losingTheKeyboardWithinTheWindowPauses()
    {
        app().start("");
        QApplication::focusWidget()->clearFocus();
        QCOMPARE(app().model().phase(), Phase::Paused);
    }

    void theDesktopsRepeatCountsForNothing()
    {
        app().start("queue=TTT");
        app().send(QEvent::KeyPress, Qt::Key_Space, scan_code::kSpace, 1000);
        app().send(QEvent::KeyPress, Qt::Key_X, scan_code::kX, 1000);
        for (ulong time = 1300; time < 1600; time += 40) {
            for (const auto& [key, code] : {std::pair(Qt::Key_Space, scan_code::kSpace), {Qt::Key_X, scan_code::kX}}) {
                app().send(QEvent::KeyRelease, key, code, time);
                app().send(QEvent::KeyPress, key, code, time);
            }
        }
        QCOMPARE(app().facts("pieces turn"), "pieces=1 turn=R");
        app().send(QEvent::KeyRelease, Qt::Key_Space, scan_code::kSpace, 1700);
        app().send(QEvent::KeyPress, Qt::Key_Space, scan_code::kSpace, 1701);
        QCOMPARE(app().facts("pieces"), "pieces=2");
    }

    void aReleaseInDoubtCountsFromWhenItHappened()
    {
        app().start("queue=T");
        app().send(QEvent::KeyPress, Qt::Key_Right, scan_code::kRight, 1000);
        app().pass(165ms);
        app().send(QEvent::KeyRelease, Qt::Key_Right, scan_code::kRight, 1165);
        app().pass(5ms);
        QTRY_VERIFY(app().model().game().heldActions().isEmpty());
        QCOMPARE(app().facts("x time_ms"), "x=5 time_ms=170");
    }

    void shiftChangesNoOtherKeyAndHasTwoSides()
    {
        app().start("queue=TIO");
        app().send(QEvent::KeyPress, Qt::Key_Shift, scan_code::kLeftShift, 0);
        app().send(QEvent::KeyPress, Qt::Key_Space, scan_code::kSpace, 0, Qt::ShiftModifier);
        app().send(QEvent::KeyPress, Qt::Key_Shift, scan_code::kRightShift, 0, Qt::ShiftModifier);
        QCOMPARE(app().facts("pieces shape hold"), "pieces=1 shape=T hold=O");
    }

    void anActionIsHeldUntilItsLastKeyIsLetGo()
    {
        app().start("queue=TIO");
        app().send(QEvent::KeyPress, Qt::Key_Shift, scan_code::kLeftShift, 0);
        app().send(QEvent::KeyPress, Qt::Key_Shift, scan_code::kRightShift, 0, Qt::ShiftModifier);
        app().send(QEvent::KeyRelease, Qt::Key_Shift, scan_code::kLeftShift, 0, Qt::ShiftModifier);
        QVERIFY(app().model().game().heldActions().contains(Action::Hold));
        app().send(QEvent::KeyRelease, Qt::Key_Shift, scan_code::kRightShift, 0);
        QVERIFY(app().model().game().heldActions().isEmpty());
    }

    void keysGoByPosition()
    {
        app().start("queue=T");
        // What Russian, French and German keyboards have where a US one has Z.
        for (const Qt::Key key : {static_cast<Qt::Key>(u'Я'), Qt::Key_W, Qt::Key_Y}) {
            app().send(QEvent::KeyPress, key, scan_code::kZ, 0);
            app().send(QEvent::KeyRelease, Qt::Key_Less, scan_code::kZ, 0);
        }
        QCOMPARE(app().facts("turn"), "turn=R");
        QVERIFY(!QApplication::focusWidget()->testAttribute(Qt::WA_InputMethodEnabled));
    }

    void chordsBelongToTheMenusUnlessTheModifierPlays()
    {
        app().start("queue=T");
        app().type(Qt::Key_X, Qt::ControlModifier);
        QCOMPARE(app().facts("turn"), "turn=0");
        KeyBindings bindings;
        bindings.bind(Command::CounterClockwise, 0, PhysicalKey::atCode(KeyCodeSet::Evdev, 29));
        app().profile.preferences.setBindings(bindings);
        app().type(Qt::Key_Left, Qt::ControlModifier);
        QCOMPARE(app().facts("turn x"), "turn=L x=3");
    }

    void aModifierThatPlaysLeavesTheMenusTheirChords()
    {
        app().profile.preferences.setBindings(KeyBindings(KeyPreset::OneHanded));
        app().start("mode=practice");
        // Only the chord: QTest's own click would press a Ctrl that has no side.
        QTest::simulateEvent(QApplication::focusWidget(), true, Qt::Key_G, Qt::ControlModifier, {}, false);
        QVERIFY(app().model().game().field().hasGravity());
    }
};

REGISTER_SUITE(KeyboardTest)

} // namespace stackwell

#include "keyboard_test.moc"
