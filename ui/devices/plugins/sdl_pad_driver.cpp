#include "pad_driver.h"

#include <QObject>

#include <SDL.h>
#include <algorithm>
#include <memory>
#include <vector>

namespace stackwell {

namespace {

using Controller = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

PadState stateOf(SDL_GameController* controller)
{
    const auto axis = [controller](SDL_GameControllerAxis which) {
        return static_cast<qreal>(SDL_GameControllerGetAxis(controller, which)) / SDL_JOYSTICK_AXIS_MAX;
    };
    PadState state{
        .id = PadId{SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller))},
        .leftStick = {axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
        .rightStick = {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)},
        .leftTrigger = axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT),
        .rightTrigger = axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT),
    };
    for (std::size_t button = 0; button < PadState::kButtonCount; ++button)
        state.buttons[button] =
            SDL_GameControllerGetButton(controller, static_cast<SDL_GameControllerButton>(button)) != 0;
    return state;
}

} // namespace

/// Gamepads, through SDL2's game-controller interface.
class SdlPadDriver : public QObject, public PadDriver {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.stackwell.PadDriver/1")
    Q_INTERFACES(stackwell::PadDriver)

public:
    SdlPadDriver()
    {
        // Qt handles process signals and window focus, so SDL must ignore both.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        // Bindings name a button's place. By default SDL goes by the labels, which Nintendo's pads have elsewhere.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        m_isReady = SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    }

    ~SdlPadDriver() override
    {
        m_controllers.clear();
        if (m_isReady)
            SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
        // SDL frees a thread's storage by itself only for threads that it started.
        SDL_TLSCleanup();
    }

    std::vector<PadState> poll() override
    {
        for (SDL_Event event; m_isReady && SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_CONTROLLERDEVICEADDED)
                open(event.cdevice.which);
        }
        std::erase_if(m_controllers,
                      [](const Controller& it) { return SDL_GameControllerGetAttached(it.get()) == SDL_FALSE; });
        std::vector<PadState> states(m_controllers.size());
        std::ranges::transform(m_controllers, states.begin(), stateOf, &Controller::get);
        return states;
    }

private:
    void open(int index)
    {
        // SDL may announce a pad twice, and then hands out the same one again.
        Controller controller(SDL_GameControllerOpen(index), SDL_GameControllerClose);
        if (controller && std::ranges::count(m_controllers, controller.get(), &Controller::get) == 0)
            m_controllers.push_back(std::move(controller));
    }

    bool m_isReady = false;
    std::vector<Controller> m_controllers;
};

} // namespace stackwell

#include "sdl_pad_driver.moc"
