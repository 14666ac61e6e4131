#pragma once

#include "clock.h"
#include "game_model.h"

#include <QObject>

#include <array>

namespace stackwell {

inline constexpr std::array kPlayers{PlayerIndex::First, PlayerIndex::Second};

/// Two games with the same pieces, played against each other round after round.
class Duel : public QObject {
    Q_OBJECT

public:
    explicit Duel(const Clock& clock = readSystemClock, QObject* parent = nullptr);

    GameModel& model(PlayerIndex player) { return m_models[static_cast<std::size_t>(player)]; }
    const GameModel& model(PlayerIndex player) const { return m_models[static_cast<std::size_t>(player)]; }
    int wins(PlayerIndex player) const { return m_wins[static_cast<std::size_t>(player)]; }
    /// Of the round that has ended, with both wells.
    Recording recording() const;

    void resetWins() { m_wins = {}; }
    void startRound(GameId id, const Setup& setup, const std::array<Handling, 2>& handlings, Duration countdown);
    void pause();
    void resume(Duration countdown);
    void clear();

signals:
    void roundEnded(stackwell::PlayerIndex winner);

private:
    std::array<GameModel, 2> m_models;
    std::array<int, 2> m_wins{};
};

} // namespace stackwell
