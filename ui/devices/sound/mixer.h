#pragma once

#include "music.h"
#include "tone.h"
#include "voice.h"

#include <cstdint>
#include <span>
#include <vector>

namespace stackwell {

/// Each volume runs from 0 (silent) to 1 (full).
struct Volumes {
    float effects = 1;
    float music = 1;
};

/// Sounds any number of tones at once, over the music, and never clips.
class Mixer {
public:
    void setVolumes(Volumes volumes) { m_volumes = volumes; }
    void add(const Tones& effect, Pan pan = Pan::Center);
    /// When the music is turned off it fades out, and it later resumes from where it was.
    void setPlaysMusic(bool plays) { m_playsMusic = plays; }

    /// Another tune starts from its beginning.
    void setTune(Tune tune);
    bool isSilent() const { return m_effects.empty() && !m_playsMusic && m_musicGain == 0; }
    /// Drops the sounds in progress. Called when there is no device, so that they do not all play at once when one
    /// appears.
    void cutOff();
    void render(std::span<std::int16_t> samples);

private:
    void renderMusic();

    Volumes m_volumes;
    std::vector<Voice> m_effects;
    std::vector<Voice> m_music;
    bool m_playsMusic = false;
    float m_musicGain = 0;
    Tune m_tune = Tune::Calm;
    int m_nextBar = 0;
    Seconds m_untilNextBar{};
    std::vector<float> m_effectsSum;
    std::vector<float> m_musicSum;
};

} // namespace stackwell
