#pragma once

#include "key_script.h"
#include "pad_bindings.h"
#include "pad_driver.h"
#include "side.h"

#include <QEvent>

#include <cstdint>

namespace stackwell {

/// A gamepad event. Like a key event, it goes to the widget that has the focus, and then up through its parents until
/// one accepts it.
class PadEvent : public QEvent {
public:
    enum class Kind : std::uint8_t { Press, Release, Unplugged };

    static constexpr auto kType = static_cast<Type>(User + 1);

    PadEvent(Kind what, PadId from, PadButton which, Side side)
        : QEvent(kType)
        , kind(what)
        , pad(from)
        , button(which)
        , seat(side)
    {
    }

    Kind kind;
    PadId pad;
    PadButton button;
    Side seat; ///< Whose pad it is when two people play.
};

} // namespace stackwell
