#pragma once

#include "pad_bindings.h"
#include "pad_driver.h"

#include <bitset>

namespace stackwell {

using PadButtons = std::bitset<kPadButtonCount>;

/// What counts as pressed, sticks and triggers included. `before` keeps one that rests near its threshold from
/// chattering. `deadZone` is a share of a stick's travel.
PadButtons buttonsDown(const PadState& pad, PadButtons before, qreal deadZone);

} // namespace stackwell
