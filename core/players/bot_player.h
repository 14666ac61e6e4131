#pragma once

#include "pace.h"
#include "pilot.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <optional>

namespace stackwell {

class GameModel;
class Opponent;

/// Plays a game in place of a person: asks an Opponent for each move, and presses the keys for it at a human pace.
class BotPlayer : public QObject {
    Q_OBJECT

public:
    /// `tempo` is asked for each piece.
    BotPlayer(GameModel& model, Opponent& opponent, std::function<Tempo()> tempo, QObject* parent = nullptr);

private:
    void goOn();
    void takeDecision(const Decision& decision);
    void pressNextKey();
    void releaseKey();
    void wait(Duration duration);

    GameModel& m_model;
    Opponent& m_opponent;
    std::function<Tempo()> m_tempo;
    Pace m_pace;
    Duration m_betweenKeys{};
    std::optional<KeyStroke> m_held;
    std::optional<int> m_thinksAbout; ///< The number of the piece that the opponent is thinking about.
    std::optional<Pilot> m_pilot;
    QTimer m_timer;
};

} // namespace stackwell
