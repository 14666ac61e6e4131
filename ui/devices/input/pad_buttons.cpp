#include "pad_buttons.h"

#include <QPointF>

#include <algorithm>
#include <array>

namespace stackwell {

namespace {

constexpr qreal kTriggerThreshold = 0.4;
/// The travel of a stick or trigger that is already pressed is multiplied by this, so that it does not flicker.
constexpr qreal kHeldAdvantage = 1.25;

qreal weighed(qreal travel, bool isHeld)
{
    return isHeld ? travel * kHeldAdvantage : travel;
}

/// Reports only the stick's strongest direction, so that a slanted push to the side does not drop the piece as well.
void addStick(PadButtons& down, PadButtons before, PadButton up, QPointF stick, qreal deadZone)
{
    const auto first = static_cast<std::size_t>(up);
    std::array travels{-stick.y(), stick.y(), -stick.x(), stick.x()};
    for (std::size_t i = 0; i < travels.size(); ++i)
        travels.at(i) = weighed(travels.at(i), before[first + i]);
    if (const auto furthest = std::ranges::max_element(travels); *furthest > deadZone)
        down.set(first + (furthest - travels.data()));
}

} // namespace

PadButtons buttonsDown(const PadState& pad, PadButtons before, qreal deadZone)
{
    static_assert(static_cast<std::size_t>(PadButton::LeftTrigger) == PadState::kButtonCount);
    PadButtons down(pad.buttons.to_ulong());
    for (const auto& [button, travel] :
         {std::pair(PadButton::LeftTrigger, pad.leftTrigger), {PadButton::RightTrigger, pad.rightTrigger}}) {
        const auto index = static_cast<std::size_t>(button);
        down[index] = weighed(travel, before[index]) > kTriggerThreshold;
    }
    addStick(down, before, PadButton::LeftStickUp, pad.leftStick, deadZone);
    addStick(down, before, PadButton::RightStickUp, pad.rightStick, deadZone);
    return down;
}

} // namespace stackwell
