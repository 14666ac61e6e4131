#pragma once

#include "jstris_actions.h"
#include "step_recorder.h"

#include <span>

namespace stackwell {

/// Makes the moves of a game of Jstris. Its files have no keys, so each move is given the key that must have made it.
class JstrisWell {
public:
    /// Soft drop adds `softDropRows` to each step of gravity.
    JstrisWell(const Setup& setup, const Handling& handling, BagDealer dealBag, int softDropRows);

    WellRecording play(std::span<const JstrisAction> actions);

private:
    void apply(const JstrisAction& action, std::span<const JstrisAction> later);
    void shift(Direction direction, int times, bool staysHeld);
    void turn(Action key);
    void fall();
    void raiseGarbage(int rows, int hole);
    void enter();
    Status ending() const;

    StepRecorder m_recorder;
    int m_softDropRows;
    bool m_hasToppedOut = false;
};

} // namespace stackwell
