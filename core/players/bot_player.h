#pragma once

#include "pilot.h"

#include <QObject>
#include <QTimer>

#include <optional>

namespace stackwell {

class GameModel;
class Opponent;

/// Plays a game in place of a person: asks an Opponent for each move, and presses the keys for it at a human pace.
class BotPlayer : public QObject {
    Q_OBJECT

public:
    BotPlayer(GameModel& model, Opponent& opponent, Duration timePerPiece, QObject* parent = nullptr);

private:
    void goOn();
    void takeDecision(const Decision& decision);
    void pressNextKey();
    Duration timePerKey() const;
    void wait(Duration duration);

    GameModel& m_model;
    Opponent& m_opponent;
    Duration m_timePerPiece;
    std::optional<int> m_thinksAbout; ///< The number of the piece that the opponent is thinking about.
    std::optional<Pilot> m_pilot;
    QTimer m_timer;
};

} // namespace stackwell
