#include "command.h"
#include "controls_page.h"
#include "game_feed.h"
#include "game_model.h"
#include "gamepads.h"
#include "key_bindings.h"
#include "key_button.h"
#include "key_hints.h"
#include "mode.h"
#include "pad_bindings.h"
#include "pad_buttons.h"
#include "pad_driver.h"
#include "preference_list.h"
#include "preferences_dialog.h"
#include "profile.h"
#include "recording.h"
#include "results_overlay.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"
#include "versus_screen.h"
#include "window_suite.h"

#include <QApplication>
#include <QCoreApplication>
#include <QPointF>
#include <QString>
#include <QStringList>
#include <QTest>
#include <Qt>

#include <vector>

#ifdef HAS_SDL
#define SDL_MAIN_HANDLED
#include "versus_activity.h"

#include <SDL.h>
#endif

namespace stackwell {

class GamepadTest : public WindowSuite {
    Q_OBJECT

private slots:
    void aVirtualJoystickIsPluggedInPlaysAndPausesWhenPulled()
    {
#ifdef HAS_SDL
        QCOMPARE(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
        app().start("queue=T");
        pads().start();
        const int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                                    PadState::kButtonCount, 0);
        SDL_Joystick* joystick = SDL_JoystickOpen(index);
        QTRY_VERIFY(pads().count() > 0);
        // As for Nintendo's pads, SDL takes this mapping only if it is told to go by the labels.
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid.data(), guid.size());
        SDL_GameControllerAddMapping(QByteArray(guid.data())
                                         .append(",Labels,a:b1,b:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,")
                                         .constData());
        SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_B, 1);
        QTRY_COMPARE(app().facts("turn"), "turn=R");
        SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTX, -30'000);
        QTRY_COMPARE(app().facts("x"), "x=3");
        SDL_JoystickDetachVirtual(index);
        QTRY_COMPARE(app().model().phase(), GameModel::Phase::Paused);
        SDL_JoystickClose(joystick);
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
#else
        QSKIP("built without SDL2");
#endif
    }

    void aStickCountsBeyondItsDeadZoneAndInOneDirection_data()
    {
        QTest::addColumn<QPointF>("stick");
        QTest::addColumn<bool>("wasLeft");
        QTest::addColumn<QString>("down");
        QTest::newRow("inside") << QPointF(-0.45, 0.3) << false << "";
        QTest::newRow("beyond") << QPointF(-0.55, 0) << false << "LeftStickLeft";
        QTest::newRow("on the way back") << QPointF(-0.45, 0) << true << "LeftStickLeft";
        QTest::newRow("back") << QPointF(-0.35, 0) << true << "";
        QTest::newRow("slanted") << QPointF(-0.65, 0.75) << false << "LeftStickDown";
        QTest::newRow("slipping") << QPointF(-0.65, 0.75) << true << "LeftStickLeft";
    }

    void aStickCountsBeyondItsDeadZoneAndInOneDirection()
    {
        QFETCH(const QPointF, stick);
        QFETCH(const bool, wasLeft);
        const PadButtons pressed = buttonsDown(
            {.leftStick = stick}, PadButtons().set(static_cast<std::size_t>(PadButton::LeftStickLeft), wasLeft), 0.5);
        QString names;
        for (int button = 0; button < kPadButtonCount; ++button)
            names += pressed[button] ? nameOf(static_cast<PadButton>(button)) : QString();
        QTEST(names, "down");
    }

    void aWholeGameNeedsNoKeyboard()
    {
        using enum PadButton;
        tap({Down, A, Right, RightShoulder, Right, A});
        QCOMPARE(app().model().game().setup().mode, ModeId::Endless);
        QCOMPARE(app().model().game().setup().level, 2);
        QCOMPARE(app().part<KeyHints>().hints().at(1).keys, QStringList({"A", "B"}));
        tap({Start});
        QCOMPARE(app().model().phase(), GameModel::Phase::Paused);
        tap({B});
        while (app().model().isRunning())
            tap({Up});
        QTRY_VERIFY(app().part<ResultsOverlay>().isVisible());
        tap({A, A});
        QCOMPARE(app().model().phase(), GameModel::Phase::Over);
        app().pass(2s);
        tap({Down, Right, Right, Right, A});
        QVERIFY(app().isDoing<HomeActivity>());
    }

    void nothingHappensWhileAnotherProgramHasTheFocus()
    {
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED
        QApplication::setActiveWindow(nullptr);
        QT_WARNING_POP
        tap({PadButton::A});
        QVERIFY(!app().model().hasGame());
    }

    void eachPlayerHasAPad()
    {
        app().profile.preferences.set(pref::kRival, RivalKind::Person);
        app().start("mode=versus queue=T");
        const MatchModel& match = app().doing<VersusActivity>().model();
        app().pass(kCountdownLength);
        std::vector<PadState> both{{.id = PadId{4}}, {.id = PadId{7}}};
        pads().take(both);
        both[0].buttons.set(static_cast<std::size_t>(PadButton::Left));
        both[1].buttons.set(static_cast<std::size_t>(PadButton::Right));
        pads().take(both);
        QCOMPARE(factsOf(match.well(WellIndex::First).game(), "x") + factsOf(match.well(WellIndex::Second).game(), "x"),
                 "x=3x=5");
        pads().take({both[0]});
        QCOMPARE(match.well(WellIndex::First).phase(), GameModel::Phase::Paused);
        tap({PadButton::Start});
        QCOMPARE(match.well(WellIndex::Second).phase(), GameModel::Phase::Countdown);
    }

    void aButtonIsReboundAfterItsClashIsShown()
    {
        app().type(Qt::Key_Comma, Qt::ControlModifier);
        const auto& dialog = app().dialog<PreferencesDialog>();
        app().part<ControlsPage>().buttonFor(Command::HardDrop, kKeysPerCommand)->setFocus();
        tap({PadButton::A, PadButton::X});
        QVERIFY(textsIn(dialog).contains("X is already the key for “Half turn”"));
        tap({PadButton::A});
        relaunch();
        QVERIFY(bytesOf(sandbox().paths().preferencesFile()).contains("hard_drop=X, Y"));
        app().start("queue=T");
        tap({PadButton::X});
        QCOMPARE(app().facts("pieces"), "pieces=1");
    }

    void theHintsFollowAButtonThatIsRebound()
    {
        app().start("");
        tap({PadButton::Left});
        PadBindings bindings;
        bindings.bind(Command::Clockwise, 0, PadButton::X);
        app().profile.preferences.setBindings(bindings);
        QCOMPARE(app().part<KeyHints>().hints().at(1).keys, QStringList({"A", "X"}));
    }

    void anActionIsHeldUntilItsLastButtonIsLetGo()
    {
        app().start("queue=T");
        const auto left = 1U << static_cast<unsigned>(PadButton::Left);
        pads().take({{}});
        pads().take({{.buttons = left}});
        pads().take({{.buttons = left, .leftStick = {-1, 0}}});
        pads().take({{.leftStick = {-1, 0}}});
        QVERIFY(app().model().game().heldActions().contains(Action::Left));
        pads().take({{}});
        QVERIFY(app().model().game().heldActions().isEmpty());
    }

    void aWrongButtonInTheFileFallsBackAlone()
    {
        const Sandbox other;
        writeBytes(other.paths().preferencesFile(), "[pad]\nhold=Turbo\npause= left stick");
        const Profile profile(other.paths());
        QCOMPARE(profile.preferences.padBindings().commandOf(PadButton::LeftShoulder), Command::Hold);
        QCOMPARE(profile.preferences.padBindings().commandOf(PadButton::LeftStick), Command::Pause);
        QVERIFY(profile.notices.unread().value(0).contains("line 2"));
    }

private:
    Gamepads& pads()
    {
        return app().part<Gamepads>();
    }

    void tap(std::initializer_list<PadButton> buttons)
    {
        for (const PadButton button : buttons) {
            pads().take({{}});
            pads().take({{.buttons = 1U << static_cast<unsigned>(button)}});
            pads().take({{}});
            QCoreApplication::processEvents();
        }
    }
};

REGISTER_SUITE(GamepadTest)

} // namespace stackwell

#include "gamepad_test.moc"
