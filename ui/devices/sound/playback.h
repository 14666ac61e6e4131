#pragma once

#include "mixer.h"
#include "speaker.h"
#include "tone.h"

#include <QObject>
#include <QTimer>

#include <cstdint>
#include <vector>

namespace stackwell {

/// Feeds a mixer to a speaker for as long as there is something to hear. Between sounds nothing runs.
class Playback : public QObject {
    Q_OBJECT

public:
    /// If `speaker` is null, nothing is played.
    explicit Playback(Speaker* speaker, QObject* parent = nullptr);

    void setSpeaker(Speaker* speaker) { m_speaker = speaker; }
    void play(const Tones& effect, Pan pan = Pan::Center);
    void setVolumes(Volumes volumes) { m_mixer.setVolumes(volumes); }
    void setTune(Tune tune) { m_mixer.setTune(tune); }
    void setPlaysMusic(bool plays);
    /// Opening a device delays the first sound, so while more sounds are expected it stays open through longer
    /// silences.
    void setExpectsMore(bool expects) { m_expectsMore = expects; }

    /// Writes as many samples as the speaker has room for. The timer calls this.
    void feed();

private:
    Speaker* m_speaker;
    Mixer m_mixer;
    QTimer m_timer;
    std::vector<std::int16_t> m_samples;
    Seconds m_silence{};
    bool m_expectsMore = false;
};

} // namespace stackwell
