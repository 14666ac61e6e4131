#include "wayland_keymap.h"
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

/// Null on another platform.
xcb_connection_t* x11Connection()
{
    if (QGuiApplication::platformName() != u"xcb")
        return nullptr;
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

/// The symbol in the first layout, which is the one printed on the keys; 0 if it is not known.
xkb_keysym_t symbolAt(int keycode)
{
    if (QGuiApplication::platformName().startsWith(u"wayland")) {
        auto* keymap = qGuiApp->findChild<WaylandKeymap*>(QString(), Qt::FindDirectChildrenOnly);
        return (keymap != nullptr ? keymap : new WaylandKeymap(qGuiApp))->symbolAt(keycode);
    }
    xcb_connection_t* connection = x11Connection();
    if (connection == nullptr || keycode > kLastKeycode)
        return 0;
    const auto request = xcb_get_keyboard_mapping(connection, static_cast<xcb_keycode_t>(keycode), 1);
    const std::unique_ptr<xcb_get_keyboard_mapping_reply_t, void (*)(void*)> reply(
        xcb_get_keyboard_mapping_reply(connection, request, nullptr), std::free);
    const bool hasSymbol = reply && xcb_get_keyboard_mapping_keysyms_length(reply.get()) > 0;
    return hasSymbol ? *xcb_get_keyboard_mapping_keysyms(reply.get()) : 0;
}

} // namespace

QString characterInLayout(const PhysicalKey& key)
{
    const std::optional<int> code = key.code(KeyCodeSet::Evdev);
    const char32_t character = code ? characterOf(symbolAt(*code + kFirstKeycode)) : 0;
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
