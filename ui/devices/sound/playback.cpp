#include "playback.h"

#include "game_time.h"

#include <chrono>
#include <optional>

namespace stackwell {

namespace {

constexpr std::chrono::milliseconds kFeedInterval = 5ms;
constexpr std::chrono::milliseconds kRetryInterval = 2s;
/// The device is closed after this much silence, which is enough for the last sound to leave the buffers.
constexpr Seconds kSilenceBeforeClosing = 200ms;
constexpr Seconds kSilenceBeforeClosingInPlay = 4s;

} // namespace

Playback::Playback(Speaker* speaker, QObject* parent)
    : QObject(parent)
    , m_speaker(speaker)
    , m_timer(this)
{
    connect(&m_timer, &QTimer::timeout, this, &Playback::feed);
}

void Playback::play(const Tones& effect, Pan pan)
{
    m_mixer.add(effect, pan);
    feed();
}

void Playback::setPlaysMusic(bool plays)
{
    m_mixer.setPlaysMusic(plays);
    if (plays)
        feed();
}

void Playback::feed()
{
    const std::optional<std::size_t> room = m_speaker != nullptr ? m_speaker->room() : std::nullopt;
    if (!room) {
        m_mixer.cutOff();
        // While the music is on, keep retrying, so that it resumes when a device appears.
        m_mixer.isSilent() ? m_timer.stop() : m_timer.start(kRetryInterval);
        return;
    }
    m_silence =
        m_mixer.isSilent() ? m_silence + Seconds(static_cast<double>(*room) / kChannelCount / kSampleRateHz) : 0s;
    if (m_silence > (m_expectsMore ? kSilenceBeforeClosingInPlay : kSilenceBeforeClosing)) {
        m_timer.stop();
        m_speaker->close();
        return;
    }
    m_samples.resize(*room);
    m_mixer.render(m_samples);
    if (!m_samples.empty())
        m_speaker->write(m_samples);
    m_timer.start(kFeedInterval);
}

} // namespace stackwell
