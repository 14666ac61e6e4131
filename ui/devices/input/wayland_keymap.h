#pragma once

#include <QObject>

#include <cstdint>

struct wl_display;
struct wl_keyboard;
struct wl_registry;
struct wl_seat;
struct xkb_keymap;

namespace stackwell {

/// The keyboard layout that the Wayland compositor uses. Qt keeps its copy to itself, so this asks on a connection of
/// its own, which has no window and so gets no keys.
class WaylandKeymap : public QObject {
    Q_OBJECT

public:
    explicit WaylandKeymap(QObject* parent);
    ~WaylandKeymap() override;

    /// The symbol in the first layout, without a modifier; 0 if it is not known.
    std::uint32_t symbolAt(std::uint32_t keycode);

private:
    void takeSeat(std::uint32_t name);
    void takeCapabilities(std::uint32_t capabilities);
    void takeKeymap(int descriptor, std::uint32_t size);

    wl_display* m_display;
    wl_registry* m_registry = nullptr;
    wl_seat* m_seat = nullptr;
    wl_keyboard* m_keyboard = nullptr;
    xkb_keymap* m_keymap = nullptr;
};

} // namespace stackwell
