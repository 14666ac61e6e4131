#include "sdl_pad_driver.h"

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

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

std::vector<PadState> SdlPadDriver::poll()
{
    for (SDL_Event event; m_pads.isReady() && SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_CONTROLLERDEVICEADDED)
            open(event.cdevice.which);
    }
    std::erase_if(m_controllers,
                  [](const Controller& it) { return SDL_GameControllerGetAttached(it.get()) == SDL_FALSE; });
    std::vector<PadState> states(m_controllers.size());
    std::ranges::transform(m_controllers, states.begin(), stateOf, &Controller::get);
    return states;
}

void SdlPadDriver::open(int index)
{
    // SDL may announce a pad twice, and then hands out the same one again.
    Controller controller(SDL_GameControllerOpen(index), SDL_GameControllerClose);
    if (controller && std::ranges::count(m_controllers, controller.get(), &Controller::get) == 0)
        m_controllers.push_back(std::move(controller));
}

} // namespace stackwell
