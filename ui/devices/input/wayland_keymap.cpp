#include "wayland_keymap.h"

#include <QFile>

#include <wayland-client.h>
#include <xkbcommon/xkbcommon.h>

namespace stackwell {

namespace {

/// The registry, the seat and the keyboard each answer only once the one before has.
constexpr int kRoundTripsToKeymap = 3;

template<typename... Arguments>
void ignoreWaylandEvent(Arguments... /*arguments*/)
{
}

} // namespace

WaylandKeymap::WaylandKeymap(QObject* parent)
    : QObject(parent)
    , m_display(wl_display_connect(nullptr))
{
    static constexpr wl_registry_listener kListener{
        [](void* self, wl_registry*, std::uint32_t name, const char* kind, std::uint32_t) {
            if (qstrcmp(kind, wl_seat_interface.name) == 0)
                static_cast<WaylandKeymap*>(self)->takeSeat(name);
        },
        ignoreWaylandEvent};
    if (m_display == nullptr)
        return;
    m_registry = wl_display_get_registry(m_display);
    wl_registry_add_listener(m_registry, &kListener, this);
    for (int i = 0; i < kRoundTripsToKeymap; ++i)
        wl_display_roundtrip(m_display);
}

WaylandKeymap::~WaylandKeymap()
{
    xkb_keymap_unref(m_keymap);
    if (m_keyboard != nullptr)
        wl_keyboard_destroy(m_keyboard);
    if (m_seat != nullptr)
        wl_seat_destroy(m_seat);
    if (m_display != nullptr) {
        wl_registry_destroy(m_registry);
        wl_display_disconnect(m_display);
    }
}

std::uint32_t WaylandKeymap::symbolAt(std::uint32_t keycode)
{
    // The layout may have changed. This takes in what has come, without waiting.
    if (m_display != nullptr && wl_display_prepare_read(m_display) == 0 && wl_display_read_events(m_display) == 0) {
        wl_display_dispatch_pending(m_display);
        wl_display_flush(m_display);
    }
    const xkb_keysym_t* symbols = nullptr;
    return m_keymap != nullptr && xkb_keymap_key_get_syms_by_level(m_keymap, keycode, 0, 0, &symbols) > 0 ? *symbols
                                                                                                          : 0;
}

void WaylandKeymap::takeSeat(std::uint32_t name)
{
    static constexpr wl_seat_listener kListener{[](void* self, wl_seat*, std::uint32_t capabilities) {
                                                    static_cast<WaylandKeymap*>(self)->takeCapabilities(capabilities);
                                                },
                                                ignoreWaylandEvent};
    if (m_seat != nullptr)
        return;
    m_seat = static_cast<wl_seat*>(wl_registry_bind(m_registry, name, &wl_seat_interface, 1));
    wl_seat_add_listener(m_seat, &kListener, this);
}

void WaylandKeymap::takeCapabilities(std::uint32_t capabilities)
{
    static constexpr wl_keyboard_listener kListener{
        [](void* self, wl_keyboard*, std::uint32_t, int descriptor, std::uint32_t size) {
            static_cast<WaylandKeymap*>(self)->takeKeymap(descriptor, size);
        },
        ignoreWaylandEvent,
        ignoreWaylandEvent,
        ignoreWaylandEvent,
        ignoreWaylandEvent,
        ignoreWaylandEvent};
    if (m_keyboard != nullptr || (capabilities & WL_SEAT_CAPABILITY_KEYBOARD) == 0)
        return;
    m_keyboard = wl_seat_get_keyboard(m_seat);
    wl_keyboard_add_listener(m_keyboard, &kListener, this);
}

void WaylandKeymap::takeKeymap(int descriptor, std::uint32_t size)
{
    QFile file;
    const uchar* text =
        file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle) ? file.map(0, size) : nullptr;
    xkb_context* context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES);
    if (text != nullptr && context != nullptr) {
        const auto* characters = reinterpret_cast<const char*>(text);
        xkb_keymap_unref(m_keymap);
        m_keymap = xkb_keymap_new_from_buffer(context, characters, qstrnlen(characters, size),
                                              XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS);
    }
    xkb_context_unref(context);
}

} // namespace stackwell
