#pragma once

#include "sdl_subsystem.h"
#include "speaker.h"

#include <QDeadlineTimer>
#include <QObject>

#include <SDL.h>
#include <optional>

namespace stackwell {

/// The speaker, through SDL2. It names no device, so the system picks its default at each opening and moves the sound
/// when that changes. Qt Multimedia 6.4 cannot do that: it keeps to the default that it found at the start.
class SdlSpeaker : public QObject, public Speaker {
public:
    explicit SdlSpeaker(QObject* parent);
    ~SdlSpeaker() override { SdlSpeaker::close(); }

    std::optional<std::size_t> room() override;
    void write(std::span<const std::int16_t> samples) override;
    void close() override;

private:
    void open();

    std::optional<SdlSubsystem> m_audio;
    SDL_AudioDeviceID m_device = 0;
    QDeadlineTimer m_nextTry;
};

} // namespace stackwell
