#include "tetrio_auto_shift.h"

#include <algorithm>
#include <cmath>

namespace stackwell {

void TetrioAutoShift::press(Direction direction, bool isCharged)
{
    m_active = direction;
    keyOf(direction) = {true, isCharged ? m_handling.das - m_handling.dcd : 0, m_handling.arr};
}

void TetrioAutoShift::release(Direction direction)
{
    keyOf(direction).isHeld = false;
    keyOf(direction).charge = 0;
    const Direction opposite = direction == Direction::Left ? Direction::Right : Direction::Left;
    Key& other = keyOf(opposite);
    if (other.isHeld)
        m_active = opposite;
    if (m_handling.resetsDasOnTurnaround)
        other = {other.isHeld, 0, m_handling.arr};
}

int TetrioAutoShift::advance(double frames, int most)
{
    Key& key = keyOf(m_active);
    if (!key.isHeld)
        return 0;
    const double chargedFrames = std::max(0.0, frames - std::max(0.0, m_handling.das - key.charge));
    key.charge = std::min(m_handling.das, key.charge + frames);
    if (key.charge < m_handling.das)
        return 0;
    key.sinceRepeat += chargedFrames;
    if (m_handling.arr == 0)
        return most;
    const double repeats = std::floor(key.sinceRepeat / m_handling.arr);
    key.sinceRepeat -= repeats * m_handling.arr;
    return repeats > 0 ? static_cast<int>(std::min<double>(repeats, most)) : 0;
}

void TetrioAutoShift::delay()
{
    if (m_handling.dcd <= 0)
        return;
    for (Key& key : m_keys)
        key = {key.isHeld, std::min(key.charge, m_handling.das - m_handling.dcd), m_handling.arr};
}

} // namespace stackwell
