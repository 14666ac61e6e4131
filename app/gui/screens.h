#pragma once

#include "game_feed.h"
#include "key_bindings.h"
#include "profile.h"
#include "replay_player.h"
#include "stage.h"

#include <QList>

namespace stackwell {

class GameKeeper;
class GameModel;
class HomeScreen;
class PlayScreen;
class ReplayScreen;
class TrainerScreen;
class VersusScreen;

/// The screens of the window and the ways between them. Leaving a screen saves or closes what ran on it.
class Screens : public Stage {
    Q_OBJECT

public:
    Screens(GameModel& model, GameKeeper& keeper, Profile& profile);
    ~Screens() override;

    HomeScreen& home() const { return *m_home; }
    PlayScreen& play() const { return *m_play; }
    ReplayPlayer& player() { return m_player; }
    bool isAtHome() const;
    /// The game of the person at the keyboard: the usual one, or the left well of a match.
    GameModel& activeModel() const;

    /// Those that can be heard on this screen.
    QList<const GameFeed*> audibleGames();

    void showHome();
    void startGame(const Setup& setup);
    /// Unlike a restart, it keeps the game that was being played.
    void newGame();
    void restart();
    void togglePause();
    void pause();
    void practise(const Recording& recording);
    /// Shows the error if that is what it gets.
    void watch(Result<Timeline> timeline);
    /// Returns when all is on the disk.
    void saveNow();

signals:
    void screenChanged();
    void matchPhaseChanged();
    void reviewWanted(const stackwell::Timeline& timeline);
    void commandPressed(stackwell::Command command);

private:
    bool mayLeave();
    void switchTo(QWidget* screen);
    void continueGame(GameId id);
    void startMatch(const Setup& setup);
    void train();

    GameModel& m_model;
    GameKeeper& m_keeper;
    Profile& m_profile;
    ReplayPlayer m_player;
    HomeScreen* m_home;
    PlayScreen* m_play;
    // Made when first needed, so that starting does not wait for them.
    ReplayScreen* m_replay = nullptr;
    TrainerScreen* m_trainer = nullptr;
    VersusScreen* m_versus = nullptr;
};

} // namespace stackwell
