#pragma once

#include "edit.h"
#include "events.h"
#include "finesse.h"
#include "garbage_pit.h"
#include "goal_progress.h"
#include "incoming_garbage.h"
#include "recorded_step.h"
#include "rulebook.h"

#include <span>
#include <utility>

namespace stackwell {

/// The state of a game, and what each move does to it. Keys and the timing of moves are left to a motion (TimedMotion,
/// FrameMotion or RecordedMotion).
class Playfield {
public:
    explicit Playfield(Setup setup);

    const Rulebook& rulebook() const { return m_rulebook; }
    const Board& board() const { return m_board; }
    const std::optional<Piece>& piece() const { return m_piece; }
    const std::optional<ShapeId>& held() const { return m_held; }
    bool canHold() const { return !m_holdIsSpent; }
    /// The previews. An exercise with a queue of its own shows none that come too late to be played.
    std::span<const ShapeId> next() const;
    /// Returns the held piece and the queue: the piece in play, the previews, and any further pieces that were set in
    /// advance.
    SetPieces knownPieces() const;
    /// The spin that the piece would score if it locked where it is.
    Spin spin() const { return m_spin; }
    Streaks streaks() const;
    const IncomingGarbage& incoming() const { return m_incoming; }
    /// Returns the next `count` pieces, including those beyond the previews.
    std::vector<ShapeId> peek(std::size_t count) const;
    const Randomizer& randomizer() const { return m_randomizer; }
    bool hasGravity() const { return m_hasGravity; }
    const Tally& tally() const { return m_tally; }
    const std::optional<Lock>& lastLock() const { return m_lastLock; }
    Status status() const { return m_status; }

    /// The lines or garbage rows still to clear, if there is such a goal.
    std::optional<int> goalLeft() const;
    /// The lines or garbage rows of the goal that are cleared; 0 without a goal.
    int goalDone() const { return m_rulebook.setup().goal.value_or(0) - goalLeft().value_or(0); }

    /// Nothing unless the set-up has an exercise goal.
    const std::optional<GoalProgress>& goalProgress() const { return m_goalProgress; }

    /// Where that piece would land.
    Piece landing(const Piece& piece) const;
    bool canMove(Point offset) const;

    // Each move either succeeds fully or changes nothing. Without a piece in play, it does nothing.
    bool shift(Direction direction);
    bool turn(Turn turn);
    bool lower(Move cause);
    bool hold();

    /// Brings in the next piece. It is turned by `initialTurn`, without kicks, if it fits that way.
    void enter(std::optional<Turn> initialTurn = std::nullopt);
    void lock(Time now, int softDropSteps = 0);
    void hardDrop(Time now, const std::optional<LockReward>& reward = std::nullopt);
    void end(Status status);
    void runOutOfTime();
    void countPress(Action action);
    void receive(Attack attack, Time now);
    /// Does nothing outside Practice, or with a cell or shape that this game does not have.
    void edit(const Edit& edit);

    /// Does nothing outside an imported game, or if the step is impossible.
    void follow(const RecordedStep& step, Time now);

    Events takeEvents() { return std::exchange(m_events, {}); }
    void dropEvents() { m_events.clear(); }

    bool operator==(const Playfield&) const = default;

private:
    /// What is tracked about the piece in play to judge its finesse.
    struct FinesseCount {
        int presses = 0;
        bool hasFallenOnStack = false;
        Fall fall = Fall::Slow; ///< Instant if a key was pressed after gravity had put the piece on the stack.

        bool operator==(const FinesseCount&) const = default;
    };

    void fillPreviews();
    bool isFinesseFault(const Lock& lock) const;
    void beginPractice();
    void paint(const PaintCell& paint);
    void setPieces(const SetPieces& pieces);
    bool isOfThisSet(ShapeId shape) const { return indexOf(shape) < m_rulebook.setup().shapes.shapes.size(); }
    void dealRecorded(const std::vector<ShapeId>& queue);
    void enterRecorded(Point origin);
    void moveRecorded(const MovePiece& move);
    void holdRecorded();
    ShapeId takeNext();
    void spawn(ShapeId shape, std::optional<Turn> initialTurn);
    bool move(Point offset, Move cause);
    void settle(Lock lock, Time now, const std::optional<LockReward>& reward = std::nullopt);
    void score(Lock& lock, const std::optional<LockReward>& reward);
    bool place(const Piece& piece);
    void noteSplits(Time now);
    bool hasReachedGoal() const;
    /// Returns false if that pushed a square off the top.
    bool raiseGarbage(Time now);
    void backfire(const Lock& lock);
    void endIfDecided(bool hasSurvived);
    void topOut();

    Rulebook m_rulebook;
    Board m_board;
    Randomizer m_randomizer;
    Scoring m_scoring;
    std::optional<GarbagePit> m_pit;
    std::optional<GarbagePit> m_cheese;
    IncomingGarbage m_incoming;
    std::optional<GoalProgress> m_goalProgress;
    bool m_hasGravity;
    FinesseCount m_finesse;
    std::vector<ShapeId> m_next;
    std::optional<Piece> m_piece;
    Spin m_spin = Spin::None; ///< The spin of the last move, if that was a turn.
    std::optional<ShapeId> m_held;
    bool m_holdIsSpent = false;
    Tally m_tally;
    std::optional<Lock> m_lastLock;
    Status m_status = Status::Playing;
    Events m_events;
};

} // namespace stackwell
