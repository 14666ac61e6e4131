#pragma once

#include "tetrio_options.h"

#include <array>

namespace stackwell {

/// How TETR.IO repeats left and right while they are held.
class TetrioAutoShift {
public:
    explicit TetrioAutoShift(const TetrioHandling& handling)
        : m_handling(handling)
    {
    }

    Direction direction() const { return m_active; }

    /// `isCharged` is for a key that was already down during the countdown.
    void press(Direction direction, bool isCharged);
    void release(Direction direction);
    /// Lets that time pass, and returns how many shifts are due, up to `most`.
    int advance(double frames, int most);
    /// Makes both keys wait out the delay that follows a turn or a new piece.
    void delay();

private:
    struct Key {
        bool isHeld = false;
        double charge = 0;
        double sinceRepeat = 0;
    };

    Key& keyOf(Direction direction) { return m_keys[direction == Direction::Left ? 0 : 1]; }

    TetrioHandling m_handling;
    std::array<Key, 2> m_keys;
    Direction m_active = Direction::Left;
};

} // namespace stackwell
