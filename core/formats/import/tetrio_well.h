#pragma once

#include "step_recorder.h"
#include "tetrio_auto_shift.h"
#include "tetrio_garbage.h"
#include "tetrio_piece.h"
#include "tetrio_scoring.h"

namespace stackwell {

struct TetrioKey {
    KeyChange change;
    double subframe = 0; ///< From 0 to 1.
    bool wasHeldBeforeStart = false;
};

/// Plays one player's round as TETR.IO did, frame by frame, and records what comes of it.
class TetrioWell {
public:
    TetrioWell(const TetrioOptions& options, const Setup& setup);
    Q_DISABLE_COPY_MOVE(TetrioWell)
    ~TetrioWell() = default;

    const Game& game() const { return m_recorder.game(); }

    /// Plays on to the start of that frame.
    void playTo(int frame);
    void apply(const TetrioKey& key);
    void receive(const TetrioAttack& attack);

    /// A game that is lost within a frame has its end noted before the rest of that frame.
    void playRestOfFrame();
    WellRecording finish(Status status, Player player);

private:
    void advanceTo(double subframe);
    void press(Action action, bool wasHeldBeforeStart);
    void shift(Direction direction, int times);
    void turn(Turn turn);
    void hold();
    void hardDrop();
    void fall(double frames);
    bool fallsAtOnce() const;
    void fallAtOnceIfFastEnough();
    void recordFall();
    void lock();
    void enter();
    void useKeysHeldOnEntry();
    void raiseDueGarbage();
    int clock() const { return m_subframe < 1 ? m_frame : m_frame + 1; }
    Time now() const;

    const TetrioOptions m_options;
    StepRecorder m_recorder;
    TetrioScoring m_scoring;
    TetrioGarbage m_garbage;
    TetrioAutoShift m_autoShift;
    TetrioRamp m_gravity;
    std::optional<TetrioPiece> m_piece; ///< Nothing once the player has topped out.
    ActionSet m_held;
    int m_frame = 0;
    double m_subframe = 0;
    bool m_isAgainstWall = false;
    bool m_lastLockCleared = false;
    int m_guardedFalls = 0; ///< Hard drop is ignored for that many more calls of fall().
};

} // namespace stackwell
