#pragma once

#include "step_recorder.h"
#include "tetrio_options.h"

namespace stackwell {

/// TETR.IO's piece in play. Its height is a fraction that grows downward from the top of the hidden rows, and decides
/// when it enters each row. It tries its moves on the recorder's board, and leaves the recording to its owner.
class TetrioPiece {
public:
    /// Where it appears, whether it fits there or not.
    TetrioPiece(ShapeId shape, const TetrioOptions& options, const StepRecorder& recorder);

    Piece place() const { return placeAt(m_y); }
    Spin spin() const { return m_spin; }
    bool fits() const { return fitsAt(m_y); }
    bool isGrounded() const { return !fitsAt(m_y + 1); }
    bool hasUsedUpResets() const { return m_resets >= m_options.lockResets; }
    /// How many turns it has made in this row beyond what is allowed. Each pulls it down faster.
    int excessTurns() const;

    bool shift(Direction direction);
    bool turn(Turn turn);
    /// By at most one row. It fails if the row below is blocked, even for a step within this row.
    bool lower(double rows);
    /// By one row, whether it fits there or not. False at the top.
    bool lift();

    /// Counts time on the ground. Returns whether the piece must lock.
    bool rest(double frames);

private:
    Piece placeAt(double y) const;
    bool fitsAt(double y) const { return m_recorder.fits(placeAt(y)); }
    void countMove();
    Spin judgeSpin(bool isUpgraded) const;

    const TetrioOptions& m_options;
    const StepRecorder& m_recorder;
    ShapeId m_shape;
    Orientation m_orientation = Orientation::Spawn;
    int m_x;
    double m_y;
    double m_lowestY;
    Spin m_spin = Spin::None;
    double m_restingFrames = 0;
    int m_resets = 0;
    int m_turnsInRow = 0;
    int m_turns = 0;
};

} // namespace stackwell
