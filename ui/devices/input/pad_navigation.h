#pragma once

#include "pad_bindings.h"

#include <QWidget>

#include <cstdint>
#include <optional>

namespace stackwell {

/// What a pad button does in menus and dialogs. These meanings are fixed and cannot be rebound.
enum class PadStep : std::uint8_t { Up, Down, Left, Right, Choose, Back, Previous, Next };

std::optional<PadStep> stepOf(PadButton button);
/// Applies the step to the control that has the focus, as the keyboard would.
void navigate(QWidget& focused, PadStep step);

} // namespace stackwell
