#include "window_system.h"

#include <qt_windows.h>

namespace stackwell {

QString characterInLayout(const PhysicalKey& key)
{
    // The top bit marks a dead key.
    constexpr UINT kCharacterMask = 0xffff;
    const std::optional<int> code = key.code(KeyCodeSet::Windows);
    const UINT virtualKey = code ? MapVirtualKeyW(static_cast<UINT>(*code), MAPVK_VSC_TO_VK) : 0;
    const QChar character(static_cast<char16_t>(MapVirtualKeyW(virtualKey, MAPVK_VK_TO_CHAR) & kCharacterMask));
    return character.isPrint() ? QString(character) : QString();
}

void resetIdleTime()
{
    SetThreadExecutionState(ES_DISPLAY_REQUIRED);
}

} // namespace stackwell
