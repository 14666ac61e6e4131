#include "window_system.h"

#include <QGuiApplication>

#include <cstdlib>
#include <memory>
#include <xcb/xcb.h>
#include <xkbcommon/xkbcommon.h>

namespace stackwell {

namespace {

constexpr int kFirstKeycode = 8;
constexpr int kLastKeycode = 255;

/// Null on another platform. The offscreen one offers the interface too, with no connection behind it.
xcb_connection_t* x11Connection()
{
    const auto* x11 = qGuiApp->nativeInterface<QNativeInterface::QX11Application>();
    return x11 != nullptr ? x11->connection() : nullptr;
}

char32_t characterOf(xkb_keysym_t symbol)
{
    switch (symbol) {
    case XKB_KEY_dead_grave:
        return U'`';
    case XKB_KEY_dead_acute:
        return U'´';
    case XKB_KEY_dead_circumflex:
        return U'^';
    case XKB_KEY_dead_tilde:
        return U'~';
    case XKB_KEY_dead_diaeresis:
        return U'¨';
    default:
        return xkb_keysym_to_utf32(symbol);
    }
}

} // namespace

QString characterInLayout(const PhysicalKey& key)
{
    xcb_connection_t* connection = x11Connection();
    const std::optional<int> code = key.code(KeyCodeSet::Evdev);
    if (connection == nullptr || !code || *code + kFirstKeycode > kLastKeycode)
        return {};

    const auto request = xcb_get_keyboard_mapping(connection, static_cast<xcb_keycode_t>(*code + kFirstKeycode), 1);
    const std::unique_ptr<xcb_get_keyboard_mapping_reply_t, void (*)(void*)> reply(
        xcb_get_keyboard_mapping_reply(connection, request, nullptr), std::free);
    if (!reply || xcb_get_keyboard_mapping_keysyms_length(reply.get()) == 0)
        return {};
    // The first symbol belongs to the first layout, which is the one printed on the keys.
    const char32_t character = characterOf(*xcb_get_keyboard_mapping_keysyms(reply.get()));
    return QChar::isPrint(character) ? QString::fromUcs4(&character, 1) : QString();
}

void resetIdleTime()
{
    if (xcb_connection_t* connection = x11Connection()) {
        xcb_force_screen_saver(connection, XCB_SCREEN_SAVER_RESET);
        xcb_flush(connection);
    }
}

} // namespace stackwell
