#pragma once

#include "physical_key.h"
class QKeyEvent;

namespace stackwell {

/// The position that the event came from. Where the platform does not say, the one that has its key on a US keyboard.
std::optional<PhysicalKey> physicalKeyOf(const QKeyEvent& event);
/// Ctrl, Alt or Meta for those keys; nothing for any other, Shift included.
Qt::KeyboardModifiers chordModifierOf(Qt::Key key);
/// Those that are held together with the event's key, and make it a menu's business.
Qt::KeyboardModifiers chordModifiersOf(const QKeyEvent& event);

} // namespace stackwell
