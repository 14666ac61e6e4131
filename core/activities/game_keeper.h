#pragma once

#include "game_model.h"
#include "profile.h"

namespace stackwell {

/// How a finished game stands in its table.
struct Placing {
    enum class Kind : std::uint8_t { Ranked, OutsideTable, Unfinished, ChosenSetup, Practice };

    Kind kind = Kind::ChosenSetup;
    int rank = 0;
    std::optional<ScoreEntry> bestBefore{};
};

/// Sees a game through its life: starts it with the player's preferences, saves it as it goes, and enters its result
/// exactly once.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    GameKeeper(GameModel& model, Profile& profile);

    /// Draws a seed, unless the set-up has a chosen one. The game that was being played is saved.
    void start(Setup setup);

    /// Like start(), but the game that was being played is dropped, unless it was a long one.
    void startOver(Setup setup);

    bool continueGame(GameId id);
    /// Plays on from the end of the recording, as a new game. It takes the place of Practice that is untouched.
    void practise(Recording recording);
    void resume();

    /// Saves the game, and leaves the model empty.
    void leave();

    /// Pauses, and returns when the game is on the disk.
    void saveNow();

    /// Latest first.
    QList<RecordingSummary> savedGames();
    void discardSavedGame(GameId id);

    /// Renames the entry of the game that just ended, and the player.
    void renameResult(const QString& name);

signals:
    void resultEntered(const stackwell::Placing& placing);

private:
    void followPhase(GameModel::Phase phase);
    void save();
    void enterResult();
    void dropOutgrownSaves();

    GameModel& m_model;
    Profile& m_profile;
    QTimer m_autosave;
    std::optional<QDateTime> m_startedAt; ///< Not set for a continued game.
};

} // namespace stackwell
