#pragma once

#include "activity.h"
#include "game_model.h"
#include "game_saver.h"
#include "score_book.h"

#include <QPointer>

#include <memory>
#include <optional>

namespace stackwell {

/// How a finished game stands in its table.
struct Placing {
    enum class Kind : std::uint8_t { Ranked, OutsideTable, Unfinished, ChosenSetup, Practice, NothingPlayed };

    Kind kind = Kind::ChosenSetup;
    int rank = 0;
    std::optional<ScoreEntry> bestBefore{};

    bool isRecord() const { return kind == Kind::Ranked && rank == 1 && bestBefore; }
};

/// What a solo game and Practice have in common: one well, played with the player's handling and saved as it goes.
class GameActivity : public Activity {
    Q_OBJECT

public:
    GameModel& model() { return m_model; }
    const GameModel& model() const { return m_model; }

    /// Whether a player who left now would want the game back.
    virtual bool isWorthKeeping() const { return m_model.game().tally().pieces > 0; }

    void resume();
    /// Renames the player, and the entry of the game that has just ended.
    void renamePlayer(const QString& name);

    /// A new game of the same kind. Leaving this one for it keeps this one.
    virtual std::unique_ptr<Activity> newGame() const = 0;
    /// The activity that starts this game over, or null if that could be done in place. A short game is given up
    /// when it is left for that one.
    virtual std::unique_ptr<Activity> restart() = 0;

    void begin() override;
    void playOn() override { m_model.resume(m_model.hidesStackInPause() ? kCountdownLength : 0ms); }
    void pause() override { m_model.pause(); }
    Failure save(const Activity* next) override;
    void leave(const Activity* next) override;
    QList<const GameFeed*> audibleGames() const override { return {&m_model}; }
    std::optional<TableId> scoreTable() const override;

signals:
    void finished(const stackwell::Placing& placing);

protected:
    enum class Origin : std::uint8_t {
        New,      ///< The recording has only a set-up. A seed is drawn, unless the player chose one.
        Position, ///< It plays on at once from the end of the recording, as a new game.
        Save,     ///< The recording is a claimed save, and comes back paused.
    };

    GameActivity(ActivityContext context, Origin origin, Recording recording);

    const ActivityContext& context() const { return m_context; }
    Profile& profile() const { return m_context.profile; }
    Origin origin() const { return m_origin; }
    GameSaver& saver() { return m_saver; }

    /// Stores what a game that has ended leaves behind, other than its replay, and lets go of its save.
    virtual Placing enterResult() = 0;
    /// Whether the game and its save go when it is left for `next`.
    virtual bool isDroppedFor(const Activity* next) const;
    /// Gives `next` back. Unless this game is a long one, it is dropped if it is left for that.
    std::unique_ptr<Activity> givenUpFor(std::unique_ptr<Activity> next);

private:
    std::optional<PackedRecording> snapshot();
    void finish();

    ActivityContext m_context;
    Origin m_origin;
    Recording m_initial; ///< Until begin().
    QPointer<const Activity> m_givenUpFor;
    GameModel m_model;
    GameSaver m_saver;
};

} // namespace stackwell
