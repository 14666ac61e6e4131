#pragma once

#include "frame_motion.h"

namespace stackwell {

/// One frame of the 1998 arcade game: rotate, shift, gravity, lock test, and the delays between pieces.
class ArcadeMachine {
public:
    static constexpr FrameNumber kFramesIn10000s = 600'000;

    void runFrame(Playfield& field, const FrameInput& input, Time now);

    bool operator==(const ArcadeMachine&) const = default;

private:
    /// Advances the auto-shift delay (DAS), and returns the shift that is due on this frame, if any.
    std::optional<Direction> dueShift(const FrameInput& input);
    void fall(Playfield& field, bool softDrop);
    void lock(Playfield& field, FrameNumber frame, Time now);

    FrameNumber m_entryFrame = 0;
    FrameNumber m_lastClearingFrame = -1;
    std::optional<Action> m_shiftKey;
    int m_dasFrames = 0;
    int m_gravity = 0; ///< The fraction of a row carried over to the next frame, in 1/256 of a row.
    int m_restingFrames = 0;
    int m_softDropFrames = 0;
};

} // namespace stackwell
