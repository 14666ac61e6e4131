#pragma once

#include "tone.h"

#include <random>
#include <span>

namespace stackwell {

/// Generates the samples of one tone while it plays.
class Voice {
public:
    explicit Voice(const Tone& tone, Pan pan = Pan::Center);

    bool isOver() const { return m_frame >= m_frames; }
    /// Adds the tone's next samples to those in `samples`, which are left and right in turn.
    void addTo(std::span<float> samples);

private:
    double wave();

    Timbre m_timbre;
    double m_level;
    double m_leftShare;
    double m_rightShare;
    int m_frames;
    int m_attackFrames;
    int m_frame; ///< Negative until the tone begins.
    double m_phase = 0;
    double m_step;
    double m_glide;
    double m_decay;
    double m_envelope = 1;
    double m_noise = 0;
    std::minstd_rand m_random;
};

} // namespace stackwell
