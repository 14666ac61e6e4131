#include "mixer.h"

#include "music.h"
#include "speaker.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace stackwell {

namespace {

/// Bounds the work when a replay runs at eight times its speed.
constexpr std::size_t kMostEffectVoices = 48;
constexpr float kMusicFadeSamples = 0.15F * kSampleRateHz * kChannelCount;
/// Below the knee a sample stays as it is. Above, it is bent toward the ceiling, which is 1 dB under full scale.
constexpr float kLimiterKnee = 0.6F;
constexpr float kLimiterCeiling = 0.89F;

float limited(float sample)
{
    const float excess = std::abs(sample) - kLimiterKnee;
    const float room = kLimiterCeiling - kLimiterKnee;
    return excess <= 0 ? sample : std::copysign(kLimiterKnee + room * std::tanh(excess / room), sample);
}

void sound(std::vector<Voice>& voices, std::span<float> sum)
{
    for (Voice& voice : voices)
        voice.addTo(sum);
    std::erase_if(voices, [](const Voice& voice) { return voice.isOver(); });
}

} // namespace

void Mixer::add(const Tones& effect, Pan pan)
{
    if (m_effects.size() + effect.size() <= kMostEffectVoices)
        std::ranges::transform(effect, std::back_inserter(m_effects),
                               [pan](const Tone& tone) { return Voice(tone, pan); });
}

void Mixer::setTune(Tune tune)
{
    if (std::exchange(m_tune, tune) == tune)
        return;
    m_music.clear();
    m_nextBar = 0;
    m_untilNextBar = {};
}

void Mixer::cutOff()
{
    m_effects.clear();
    m_musicGain = 0;
}

void Mixer::render(std::span<std::int16_t> samples)
{
    m_effectsSum.assign(samples.size(), 0);
    m_musicSum.assign(samples.size(), 0);
    sound(m_effects, m_effectsSum);
    if (m_playsMusic || m_musicGain > 0)
        renderMusic();
    const float wantedGain = m_playsMusic ? m_volumes.music : 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        m_musicGain = std::clamp(wantedGain, m_musicGain - 1 / kMusicFadeSamples, m_musicGain + 1 / kMusicFadeSamples);
        const float sum = m_volumes.effects * m_effectsSum[i] + m_musicGain * m_musicSum[i];
        samples[i] = static_cast<std::int16_t>(limited(sum) * std::numeric_limits<std::int16_t>::max());
    }
}

void Mixer::renderMusic()
{
    const Seconds length(static_cast<double>(m_musicSum.size()) / kChannelCount / kSampleRateHz);
    for (; m_untilNextBar < length; m_untilNextBar += barLengthOf(m_tune)) {
        for (Tone tone : musicOfBar(m_tune, m_nextBar)) {
            tone.delay += m_untilNextBar;
            m_music.emplace_back(tone);
        }
        m_nextBar = (m_nextBar + 1) % kBarsInMusic;
    }
    m_untilNextBar -= length;
    sound(m_music, m_musicSum);
}

} // namespace stackwell
