#pragma once

#include "pad_bindings.h"

#include <QWidget>

#include <cstdint>
#include <optional>

namespace stackwell {

/// What a button does outside a running game, where it is not for rebinding.
enum class PadStep : std::uint8_t { Up, Down, Left, Right, Choose, Back, Previous, Next };

std::optional<PadStep> stepOf(PadButton button);
/// Works the control that has the focus, as the keyboard would.
void navigate(QWidget& focused, PadStep step);

} // namespace stackwell
