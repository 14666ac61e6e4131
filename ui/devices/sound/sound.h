#pragma once

#include "device_thread.h"
#include "game_feed.h"
#include "game_sounds.h"
#include "mixer.h"
#include "playback.h"
#include "preferences.h"
#include "tone.h"

#include <QList>
#include <QObject>
#include <QTimer>

#include <memory>
#include <vector>

namespace stackwell {

/// The game's effects and music, as loud as the preferences ask. It is quiet until it is started.
class Sound : public QObject {
    Q_OBJECT

public:
    explicit Sound(const Preferences& preferences, QObject* parent = nullptr);

    /// Loads the system's sound library, which takes too long to do before the first frame.
    void start();
    /// Plays the sounds of these games instead of the previous ones. The music plays while the first of them runs.
    void listenTo(const QList<const GameFeed*>& games);

    /// `pan` counts only for a player who plays by ear.
    void play(const Tones& effect, Pan pan = Pan::Center);

private:
    void followGame();
    void followPreferences();
    bool isRunning() const;

    const Preferences& m_preferences;
    Volumes m_volumes;
    std::vector<std::unique_ptr<GameSounds>> m_games;
    QTimer m_musicSample; ///< Runs while the music plays to show its new volume.
    Playback* m_playback; ///< Belongs to the thread.
    DeviceThread m_thread;
};

} // namespace stackwell
