#pragma once

#include "action.h"
#include "handling.h"
#include "playfield.h"

namespace stackwell {

/// What a motion works with at one instant.
struct MotionContext {
    Playfield& field;
    const Handling& handling;
    ActionSet held;
    Time now;
};

} // namespace stackwell
