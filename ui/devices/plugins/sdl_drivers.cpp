#include "device_drivers.h"
#include "sdl_pad_driver.h"
#include "sdl_speaker.h"

#include <QObject>

#include <SDL.h>

namespace stackwell {

class SdlDrivers : public QObject, public DeviceDrivers {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "org.stackwell.DeviceDrivers/1")
    Q_INTERFACES(stackwell::DeviceDrivers)

public:
    SdlDrivers()
    {
        // Qt handles process signals and window focus, so SDL must ignore both.
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        // Bindings name a button's place. By default SDL goes by the labels, which Nintendo's pads have elsewhere.
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Stackwell");
    }

    Speaker* makeSpeaker(QObject* parent) override { return STACKWELL_SOUND ? new SdlSpeaker(parent) : nullptr; }
    PadDriver* makePadDriver(QObject* parent) override
    {
        return STACKWELL_GAMEPADS ? new SdlPadDriver(parent) : nullptr;
    }
};

} // namespace stackwell

#include "sdl_drivers.moc"
