#include "sound.h"

#include "cues.h"
#include "preference_list.h"
#include "speaker.h"

#include <chrono>
#include <utility>

namespace stackwell {

namespace {

constexpr std::chrono::milliseconds kMusicSampleLength = 3s;

/// The percentage is squared, because the ear hears equal ratios of amplitude as equal steps.
float gainOf(int percent)
{
    const float share = static_cast<float>(percent) / 100;
    return share * share;
}

Volumes volumesIn(const Preferences& preferences)
{
    if (preferences.get(pref::kMute))
        return {0, 0};
    return {gainOf(preferences.get(pref::kEffectsVolume)),
            preferences.get(pref::kMusic) ? gainOf(preferences.get(pref::kMusicVolume)) : 0};
}

} // namespace

Sound::Sound(const Preferences& preferences, QObject* parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_volumes(volumesIn(preferences))
    , m_musicSample(this)
    , m_playback(new Playback(nullptr))
    , m_thread(m_playback)
{
    m_musicSample.setSingleShot(true);
    connect(&m_musicSample, &QTimer::timeout, this, &Sound::followGame);
    preferences.onChange({pref::section::kSound}, this, &Sound::followPreferences);
}

void Sound::start()
{
    m_thread.post([playback = m_playback] {
        if (DeviceDrivers* drivers = loadDeviceDrivers())
            playback->setSpeaker(drivers->makeSpeaker(playback));
    });
    m_thread.start();
    followGame();
}

void Sound::listenTo(const QList<const GameFeed*>& games)
{
    m_games.clear();
    for (const GameFeed* game : games) {
        const GameSounds* sounds = m_games.emplace_back(std::make_unique<GameSounds>(*game)).get();
        connect(sounds, &GameSounds::sounded, this, &Sound::play);
        connect(game, &GameFeed::phaseChanged, sounds, [this] { followGame(); });
    }
    followGame();
}

void Sound::play(const Tones& effect, Pan pan)
{
    const Pan heard = m_preferences.get(pref::kPlaysByEar) ? pan : Pan::Center;
    if (m_thread.isStarted() && m_volumes.effects > 0)
        m_thread.post([playback = m_playback, effect, heard] { playback->play(effect, heard); });
}

void Sound::followGame()
{
    if (!m_thread.isStarted())
        return;
    const bool playsMusic = m_volumes.music > 0 && (isRunning() || m_musicSample.isActive());
    if (isRunning())
        m_thread.post([playback = m_playback, tune = tuneOf(m_games.front()->game().game().rulebook())] {
            playback->setTune(tune);
        });
    m_thread.post(
        [playback = m_playback, volumes = m_volumes, playsMusic, expectsMore = isRunning() && m_volumes.effects > 0] {
            playback->setVolumes(volumes);
            playback->setExpectsMore(expectsMore);
            playback->setPlaysMusic(playsMusic);
        });
}

/// Applies the new volumes, and plays a sample so that the player hears the change at once.
void Sound::followPreferences()
{
    const Volumes before = std::exchange(m_volumes, volumesIn(m_preferences));
    if (m_volumes.music != before.music && m_volumes.effects == before.effects)
        m_musicSample.start(kMusicSampleLength);
    followGame();
    if (m_volumes.effects != before.effects)
        play(tonesOf(Cue::Turn));
}

bool Sound::isRunning() const
{
    return !m_games.empty() && m_games.front()->game().isRunning();
}

} // namespace stackwell
