#include "key_events.h"

#include <QKeyEvent>
#include <QOperatingSystemVersion>

namespace stackwell {

namespace {

constexpr bool kIsMac = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::MacOS;
constexpr bool kIsWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;
constexpr int kXkbCodeOffset = 8;
constexpr int kWindowsExtendedKey = 0x100;

std::optional<PhysicalKey> keyAtNativeCode(const QKeyEvent& event)
{
    const auto code = static_cast<int>(event.nativeScanCode());
    // On macOS the code of A is 0, which is also what an event without a code has.
    if (kIsMac && event.nativeVirtualKey() != 0)
        return PhysicalKey::atCode(KeyCodeSet::Mac, static_cast<int>(event.nativeVirtualKey()));
    // Qt's versions mark an extended key with different high bits.
    if (kIsWindows && code != 0)
        return PhysicalKey::atCode(KeyCodeSet::Windows, code > 0xff ? (code & 0xff) + kWindowsExtendedKey : code);
    if (code > kXkbCodeOffset)
        return PhysicalKey::atCode(KeyCodeSet::Evdev, code - kXkbCodeOffset);
    return std::nullopt;
}

} // namespace

std::optional<PhysicalKey> physicalKeyOf(const QKeyEvent& event)
{
    const Qt::Key key = event.key() == Qt::Key_Backtab ? Qt::Key_Tab : static_cast<Qt::Key>(event.key());
    // macOS counts the arrows as part of the keypad.
    const bool onKeypad = !kIsMac && event.modifiers().testFlag(Qt::KeypadModifier);
    std::optional<PhysicalKey> byMeaning = PhysicalKey::onUsLayout(key, onKeypad);
    if (byMeaning && byMeaning->kind() == KeyKind::Named)
        return byMeaning;
    const std::optional<PhysicalKey> byPosition = keyAtNativeCode(event);
    return byPosition ? byPosition : byMeaning;
}

Qt::KeyboardModifiers chordModifierOf(Qt::Key key)
{
    switch (key) {
    case Qt::Key_Control:
        return Qt::ControlModifier;
    case Qt::Key_Alt:
        return Qt::AltModifier;
    case Qt::Key_Meta:
    case Qt::Key_Super_L:
    case Qt::Key_Super_R:
        return Qt::MetaModifier;
    default:
        return {};
    }
}

Qt::KeyboardModifiers chordModifiersOf(const QKeyEvent& event)
{
    return event.modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)
        & ~chordModifierOf(static_cast<Qt::Key>(event.key()));
}

} // namespace stackwell
