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
    void sounded(const stackwell::Tones& effect, stackwell::Pan pan);

private:
    void sound(Cue cue, const std::optional<Piece>& source = std::nullopt);
    /// A piece at a wall is all the way to that side.
    Pan panOf(const Piece& piece) const;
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
