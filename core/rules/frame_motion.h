#pragma once

#include "motion_context.h"

namespace stackwell {

using FrameNumber = std::int64_t;

/// The state of the keys for one frame, under rules that read them once a frame.
struct FrameInput {
    FrameNumber frame = 0;
    ActionSet held;
    ActionSet fresh; ///< Pressed since the last frame.
};

/// Runs a `Machine` frame by frame; frame 0 is at time 0. A tap shorter than a frame still counts as one frame down.
template<typename Machine>
class FrameMotion {
public:
    Deadline nextDeadline(const Playfield& /*field*/) const { return timeOfNextFrame(); }

    void step(const MotionContext& context)
    {
        if (context.now < timeOfNextFrame())
            return;
        FrameInput input{m_nextFrame++, context.held, std::exchange(m_fresh, {})};
        for (const Action action : kActions) {
            if (input.fresh.contains(action))
                input.held.insert(action);
        }
        m_machine.runFrame(context.field, input, context.now);
    }

    void press(const MotionContext& context, Action action)
    {
        if (context.now >= Time::zero())
            m_fresh.insert(action);
    }

    void release(const MotionContext& /*context*/, Action /*action*/) {}
    void followEdit(const MotionContext& /*context*/) {}

    bool operator==(const FrameMotion&) const = default;

private:
    /// Computed from the frame number and the exact rate, and rounded down to a microsecond, so that errors do not add
    /// up.
    Time timeOfNextFrame() const { return Time(m_nextFrame * Duration(10'000s).count() / Machine::kFramesIn10000s); }

    Machine m_machine;
    FrameNumber m_nextFrame = 0;
    ActionSet m_fresh;
};

} // namespace stackwell
