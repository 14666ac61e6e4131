#pragma once

#include "action.h"
#include "handling.h"
#include "playfield.h"

namespace stackwell {

/// The state that a motion (TimedMotion or FrameMotion) reads and changes at one instant.
struct MotionContext {
    Playfield& field;
    const Handling& handling;
    ActionSet held;
    Time now;
};

} // namespace stackwell
