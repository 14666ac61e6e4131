#include "voice.h"

#include "speaker.h"

#include <cmath>
#include <numbers>

namespace stackwell {

namespace {

constexpr double kFullCircle = 2 * std::numbers::pi;
/// The fade-in time of a tone: short enough to sound immediate, long enough not to click.
constexpr Seconds kAttack(0.002);
constexpr int kConcertPitch = 69;
constexpr double kConcertPitchHz = 440;
constexpr double kSemitonesPerOctave = 12;
/// A struck tone decays to this share of its level over its length; a final fade takes it to silence.
constexpr double kLevelAtEnd = 0.03;
constexpr double kShareFadingOut = 0.25;

/// The nearer side keeps the whole level, and the other fades.
double shareOn(Pan side, Pan pan)
{
    return std::min(1.0, 1 + static_cast<double>(pan) / static_cast<double>(side));
}

int framesIn(Seconds time)
{
    return static_cast<int>(time.count() * kSampleRateHz);
}

} // namespace

Voice::Voice(const Tone& tone, Pan pan)
    : m_timbre(tone.timbre)
    , m_level(tone.level)
    , m_leftShare(shareOn(Pan::Left, pan))
    , m_rightShare(shareOn(Pan::Right, pan))
    , m_frames(std::max(1, framesIn(tone.length)))
    , m_attackFrames(std::max(1, framesIn(tone.timbre == Timbre::Pad ? tone.length / 3 : kAttack)))
    , m_frame(-framesIn(tone.delay))
    , m_step(kFullCircle * kConcertPitchHz / kSampleRateHz
             * std::exp2((static_cast<int>(tone.pitch) - kConcertPitch) / kSemitonesPerOctave))
    , m_glide(std::exp2(tone.glideSemitones / kSemitonesPerOctave / m_frames))
    , m_decay(tone.timbre == Timbre::Pad ? 1 : std::pow(kLevelAtEnd, 1.0 / m_frames))
{
}

void Voice::addTo(std::span<float> samples)
{
    for (std::size_t left = 0; left + 1 < samples.size(); left += kChannelCount) {
        if (++m_frame <= 0 || isOver())
            continue;
        const double edges = std::min(
            {1.0, static_cast<double>(m_frame) / m_attackFrames, (m_frames - m_frame) / (kShareFadingOut * m_frames)});
        const double sample = m_level * m_envelope * edges * wave();
        samples[left] += static_cast<float>(m_leftShare * sample);
        samples[left + 1] += static_cast<float>(m_rightShare * sample);
        m_phase += m_step;
        m_step *= m_glide;
        m_envelope *= m_decay;
    }
}

/// Returns the current sample of the waveform, between -1 and 1.
double Voice::wave()
{
    switch (m_timbre) {
    case Timbre::Pure:
        break;
    case Timbre::Pluck:
        return 0.75 * std::sin(m_phase) + 0.25 * m_envelope * m_envelope * std::sin(4 * m_phase);
    case Timbre::Bell:
        return std::sin(m_phase + 1.2 * m_envelope * std::sin(2 * m_phase));
    case Timbre::Pad:
        // Two pitches a hair apart beat slowly against each other.
        return 0.55 * std::sin(m_phase) + 0.3 * std::sin(1.003 * m_phase) + 0.15 * std::sin(2 * m_phase);
    case Timbre::Square:
        return std::sin(m_phase) + std::sin(3 * m_phase) / 3 + std::sin(5 * m_phase) / 5 + std::sin(7 * m_phase) / 7;
    case Timbre::Breath:
        m_noise +=
            std::min(m_step, 1.0) * (2.0 * static_cast<double>(m_random()) / std::minstd_rand::max() - 1 - m_noise);
        return m_noise;
    }
    return std::sin(m_phase);
}

} // namespace stackwell
