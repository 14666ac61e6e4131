#include "sdl_speaker.h"

#include <algorithm>
#include <chrono>

namespace stackwell {

namespace {

/// Both delay every sound by their length, so they are as short as they can be without gaps in the sound.
constexpr Uint16 kDeviceBufferSamples = 512;
constexpr std::size_t kQueuedSamples = kChannelCount * kSampleRateHz / 50;
constexpr std::chrono::seconds kPauseAfterFailure(1);

} // namespace

SdlSpeaker::SdlSpeaker(QObject* parent)
    : QObject(parent)
    , m_audio(SDL_INIT_AUDIO)
{
}

std::optional<std::size_t> SdlSpeaker::room()
{
    if (m_device != 0 && SDL_GetAudioDeviceStatus(m_device) == SDL_AUDIO_STOPPED)
        close();
    if (m_device == 0 && m_nextTry.hasExpired())
        open();
    if (m_device == 0)
        return std::nullopt;
    return kQueuedSamples - std::min(kQueuedSamples, SDL_GetQueuedAudioSize(m_device) / sizeof(std::int16_t));
}

void SdlSpeaker::write(std::span<const std::int16_t> samples)
{
    SDL_QueueAudio(m_device, samples.data(), static_cast<Uint32>(samples.size_bytes()));
}

void SdlSpeaker::close()
{
    if (m_device != 0)
        SDL_CloseAudioDevice(m_device);
    m_device = 0;
}

void SdlSpeaker::open()
{
    if (!m_audio)
        m_audio.emplace(SDL_INIT_AUDIO);
    SDL_AudioSpec format{};
    format.freq = kSampleRateHz;
    format.format = AUDIO_S16SYS;
    format.channels = kChannelCount;
    format.samples = kDeviceBufferSamples;
    if (m_audio->isReady() && SDL_GetNumAudioDevices(0) != 0)
        m_device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
    if (m_device != 0) {
        SDL_PauseAudioDevice(m_device, 0);
        return;
    }
    // Starting afresh finds a sound server that was not there before.
    m_audio.reset();
    m_nextTry.setRemainingTime(kPauseAfterFailure);
}

} // namespace stackwell
