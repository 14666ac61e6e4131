#pragma once

#include "cues.h"
#include "game_feed.h"
#include "game_time.h"
#include "tally.h"

#include <QObject>
#include <QTimer>

#include <array>
#include <optional>

namespace stackwell {

/// Follows a game's signals, and emits the sound effect for each event.
class GameSounds : public QObject {
    Q_OBJECT

public:
    explicit GameSounds(const GameFeed& game, QObject* parent = nullptr);

    const GameFeed& game() const { return m_game; }

signals:
    void sounded(const stackwell::Tones& effect);

private:
    void sound(Cue cue);
    void soundMove(Move move);
    void soundLock(const Lock& lock);
    void followPhase(GameFeed::Phase phase);
    void countDown();

    const GameFeed& m_game;
    GameFeed::Phase m_phase;
    bool m_isInDanger = false;
    std::array<std::optional<Duration>, kCueCount> m_lastSounded;
    QTimer m_nextCount;
};

} // namespace stackwell
