#pragma once

#include "motion_context.h"

namespace stackwell {

/// The motion of an imported game, in which neither keys nor time move anything: only its RecordedSteps do.
struct RecordedMotion {
    static Deadline nextDeadline(const Playfield& /*field*/) { return std::nullopt; }
    static void step(const MotionContext& /*context*/) {}
    static void press(const MotionContext& /*context*/, Action /*action*/) {}
    static void release(const MotionContext& /*context*/, Action /*action*/) {}
    static void followEdit(const MotionContext& /*context*/) {}

    bool operator==(const RecordedMotion&) const = default;
};

} // namespace stackwell
