#pragma once

#include "game_saver.h"
#include "match_activity.h"
#include "round_figures.h"

#include <QList>

#include <memory>
#include <optional>
#include <vector>

namespace stackwell {

/// A match at this computer, in real time: the player against bots or a second person. It is saved and continued like
/// any game, each round is kept as a replay, and a match against the built-in bot is counted.
class VersusActivity : public MatchActivity {
    Q_OBJECT

public:
    /// Against the rival that the preferences name.
    VersusActivity(const ActivityContext& context, const Setup& setup);
    /// Continues a save that has been claimed, and that has its RoundInMatch.
    VersusActivity(const ActivityContext& context, Recording saved);

    /// The wells that people play.
    QList<WellIndex> peoplesWells() const;
    /// Whether two people share the keyboard, each with the keys and handling of a Side.
    bool isForTwoPeople() const { return peoplesWells().size() > 1; }
    /// Whether the match is over, by its rounds or by a forfeit.
    bool isDecided() const { return m_isDecided; }
    /// Whether leaving would put the match on Home.
    bool isWorthKeeping() const;
    /// Whether it has come so far that no later match would replace its save.
    bool isKeptForGood() const;

    /// The rounds that have ended. Those from before the match was continued come from their replays, unless deleted.
    const std::vector<RoundFigures>& finishedRounds() const { return m_finishedRounds; }

    void resume();
    void playOn() override { resume(); }
    void nextRound();
    /// The player in the first well gives up the round, if they are still in. The bots that are left are then placed by
    /// their stacks, so that nobody has to wait for them.
    void resignRound();
    /// A new match against the same rival.
    std::unique_ptr<Activity> rematch() const;

    void begin() override;
    Failure save(const Activity* next) override;
    void leave(const Activity* next) override;
    QList<const GameFeed*> audibleGames() const override;

private:
    VersusActivity(const ActivityContext& context, const Setup& setup, const std::vector<Player>& players,
                   int roundsToWin);
    VersusActivity(const ActivityContext& context, const Setup& setup, const std::vector<Player>& players,
                   const RoundInMatch& round);

    std::vector<Player> players() const;
    void seatBots();
    void seatBuiltInBot(WellIndex well);
    void seatExternalBot(WellIndex well);
    /// Of the built-in bot at that well. The adaptive one can be between two levels.
    float levelAt(WellIndex well) const;
    void applyHandling();
    void applyTargeting();
    void followPhase();
    void recallEarlierRounds();
    void noteFigures();
    void finishRound();
    void takeForfeit();

    ActivityContext m_context;
    std::optional<Recording> m_saved; ///< Until begin().
    bool m_isContinued = false;
    bool m_isDecided = false;
    bool m_isBotStarting = false;
    std::vector<RoundFigures> m_finishedRounds;
    GameSaver m_saver;
};

} // namespace stackwell
