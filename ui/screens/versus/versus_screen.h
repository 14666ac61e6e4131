#pragma once

#include "clock.h"
#include "duel.h"
#include "game_feed.h"
#include "key_bindings.h"
#include "opponent.h"
#include "preference_list.h"
#include "profile.h"

#include <QList>
#include <QTimer>
#include <QWidget>

#include <array>
#include <memory>

class QFocusEvent;
class QKeyEvent;

namespace stackwell {

class GameView;
class StrayKeyFilter;
class PlayerInput;
class RoundOverlay;

/// A match: two wells, round after round, against the rival that the preferences name.
class VersusScreen : public QWidget {
    Q_OBJECT

public:
    VersusScreen(const Clock& clock, Profile& profile, QWidget* parent = nullptr);
    ~VersusScreen() override;

    void startMatch(const Setup& setup);
    void rematch() { startMatch(m_profile.playStyle.withKicks(m_setup)); }
    void togglePause();
    /// Asks the player first, if rounds have been won in a match that is not decided.
    bool mayGiveUp();
    void leave();
    Duel& duel() { return m_duel; }
    /// The wells that people play in.
    QList<const GameFeed*> playersGames();

signals:
    void homeChosen();
    void replayChosen(const stackwell::Recording& round);
    void reviewChosen(const stackwell::Recording& round);
    void commandPressed(stackwell::Command command);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void seatPlayers();
    std::optional<Command> commandOf(const PhysicalKey& key) const;
    Handling handlingOf(PlayerIndex player) const;
    void startRound();
    void finishRound(PlayerIndex winner);
    void showResult();
    void forfeit(const QString& reason);
    void followPhase();
    void showNames();
    QString nameOf(PlayerIndex player) const;
    QString standing() const;

    Profile& m_profile;
    Preferences& m_preferences;
    Duel m_duel;
    Setup m_setup;
    RivalKind m_rival = RivalKind::Bot;
    int m_level = 1;
    PlayerIndex m_lastWinner = PlayerIndex::First;
    std::unique_ptr<Opponent> m_opponent;
    std::array<GameView*, 2> m_views{};
    std::array<PlayerInput*, 2> m_inputs{};
    RoundOverlay* m_overlay = nullptr;
    StrayKeyFilter* m_guard = nullptr;
    QTimer m_resultDelay;
};

} // namespace stackwell
