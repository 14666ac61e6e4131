#pragma once

#include "bindings.h"
#include "result.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <cstdint>

namespace stackwell {

/// All that can be pressed on a gamepad, named as on an Xbox pad. A stick counts as four buttons.
enum class PadButton : std::uint8_t {
    A,
    B,
    X,
    Y,
    Back,
    Guide,
    Start,
    LeftStick,
    RightStick,
    LeftShoulder,
    RightShoulder,
    Up,
    Down,
    Left,
    Right,
    LeftTrigger,
    RightTrigger,
    LeftStickUp,
    LeftStickDown,
    LeftStickLeft,
    LeftStickRight,
    RightStickUp,
    RightStickDown,
    RightStickLeft,
    RightStickRight,
};

constexpr int kPadButtonCount = static_cast<int>(PadButton::RightStickRight) + 1;
constexpr int kPadButtonsPerCommand = 2;

QString nameOf(PadButton button);
Failure parseKeyNames(const QStringList& names, QList<PadButton>& buttons);

/// All pads share one of these.
class PadBindings : public Bindings<PadButton, kPadButtonsPerCommand> {
public:
    PadBindings();
};

} // namespace stackwell
