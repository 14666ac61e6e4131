#pragma once

#include "pad_driver.h"
#include "sdl_subsystem.h"

#include <QObject>

#include <SDL.h>
#include <memory>
#include <vector>

namespace stackwell {

/// Gamepads, through SDL2's game-controller interface.
class SdlPadDriver : public QObject, public PadDriver {
public:
    using QObject::QObject;

    std::vector<PadState> poll() override;

private:
    using Controller = std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)>;

    void open(int index);

    SdlSubsystem m_pads{SDL_INIT_GAMECONTROLLER};
    std::vector<Controller> m_controllers;
};

} // namespace stackwell
