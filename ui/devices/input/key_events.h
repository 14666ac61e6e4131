#pragma once

#include "physical_key.h"
class QKeyEvent;

namespace stackwell {

/// Returns the position of the event's key. If the platform does not report it, the key's position on a US keyboard is
/// used.
std::optional<PhysicalKey> physicalKeyOf(const QKeyEvent& event);
/// Returns the modifier for a Ctrl, Alt or Meta key, and none for any other key, Shift included.
Qt::KeyboardModifiers chordModifierOf(Qt::Key key);
/// Returns which of Ctrl, Alt and Meta are held together with the event's key. Such chords are meant for the menus.
Qt::KeyboardModifiers chordModifiersOf(const QKeyEvent& event);

} // namespace stackwell
