#pragma once

#include "frame_motion.h"

namespace stackwell {

/// One frame of the 1989 console game: shift, rotate, drop, and the delays between pieces.
class RetroMachine {
public:
    static constexpr FrameNumber kFramesIn10000s = 600'988;

    void runFrame(Playfield& field, const FrameInput& input, Time now);

    bool operator==(const RetroMachine&) const = default;

private:
    static constexpr int kFirstPieceWaitFrames = 96;

    void shift(Playfield& field, const FrameInput& input);
    bool isFallDue(const Playfield& field, const FrameInput& input);
    bool isSoftDropStep(const FrameInput& input);
    void lock(Playfield& field, FrameNumber frame, Time now);

    FrameNumber m_entryFrame = 0;
    int m_waitFrames = kFirstPieceWaitFrames;
    int m_fallFrames = 0;
    int m_dasFrames = 0;
    std::optional<int> m_softDropFrames; ///< Frames since the press that began the current, unbroken soft drop.
};

} // namespace stackwell
