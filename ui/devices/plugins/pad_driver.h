#pragma once

#include <QPointF>

#include <bitset>
#include <vector>

namespace stackwell {

/// Tells the pads apart. One that is plugged in again gets a new number.
enum class PadId : int {};

/// The buttons and axes have the order of SDL's game-controller interface.
struct PadState {
    static constexpr std::size_t kButtonCount = 15;

    PadId id{};
    std::bitset<kButtonCount> buttons{};
    QPointF leftStick{}; ///< From -1 to 1, with y pointing down.
    QPointF rightStick{};
    qreal leftTrigger = 0; ///< From 0 to 1.
    qreal rightTrigger = 0;

    bool operator==(const PadState&) const = default;
};

class PadDriver {
public:
    virtual ~PadDriver() = default;

    /// Returns the state of every connected pad, in the order they were connected.
    virtual std::vector<PadState> poll() = 0;
};

} // namespace stackwell
