#pragma once

#include "pad_bindings.h"
#include "pad_driver.h"

#include <bitset>

namespace stackwell {

using PadButtons = std::bitset<kPadButtonCount>;

/// Returns the buttons that count as pressed, sticks and triggers included. `before` is the previous result, which
/// keeps a stick or trigger near its threshold from flickering. `deadZone` is a share of a stick's travel.
PadButtons buttonsDown(const PadState& pad, PadButtons before, qreal deadZone);

} // namespace stackwell
