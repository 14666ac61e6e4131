#pragma once

#include "recording.h"

#include <functional>
#include <vector>

namespace stackwell {

/// Gives the next bag of another program's pieces.
using BagDealer = std::function<std::vector<Tetromino>()>;

/// Writes the records of an imported well. Each is played at once, so an importer always looks at the very board that
/// the replay will show.
class StepRecorder {
public:
    StepRecorder(const Setup& setup, const Handling& handling, BagDealer dealBag);

    const Game& game() const { return m_game; }
    const Board& board() const { return m_game.field().board(); }
    const PieceForm& form(ShapeId shape) const { return m_game.rulebook().form(shape); }
    const std::optional<Piece>& piece() const { return m_game.field().piece(); }
    bool fits(const Piece& piece) const { return stackwell::fits(board(), form(piece.shape), piece); }

    /// The time of the records that follow. It never goes back.
    void setTime(Time time) { m_time = std::max(m_time, time); }

    void key(Action action, KeyState state);
    void tap(Action action);

    /// The shape that enter() will bring in.
    ShapeId nextShape();
    /// The piece must fit there.
    void enter(Point origin);
    /// Records nothing if the piece is there already, unless it has turned.
    void move(Move cause, const Piece& to, Spin spin = Spin::None);
    void hold();
    void lock(const std::optional<LockReward>& reward) { record(LockPiece{reward}); }
    void raiseGarbage(int hole) { record(RaiseGarbage{hole}); }
    void showWaitingGarbage(int rows);

    WellRecording finish(Status status, Player player);

private:
    void record(RecordedStep step);

    Game m_game;
    BagDealer m_dealBag;
    std::vector<ShapeId> m_queue; ///< The same as the game's.
    std::vector<Record> m_records;
    Time m_time{};
};

/// A set-up for recorded steps.
Setup importedSetup(ModeId mode, KickSet kicks);

} // namespace stackwell
