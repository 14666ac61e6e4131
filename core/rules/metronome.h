#pragma once

#include "game_time.h"

namespace stackwell {

/// Beats at a fixed period. Beats that could move nothing are simply never asked for, so a piece that leans on a
/// wall or rests on the stack wakes nobody, and still keeps its rhythm.
class Metronome {
public:
    constexpr Metronome() = default;
    constexpr Metronome(Time firstBeat, Duration period)
        : m_nextBeat(firstBeat)
        , m_period(period)
    {
    }

    constexpr Time nextBeat() const { return m_nextBeat; }

    /// With a period of 0 it is continuous: from its first beat on, it beats as often as it is asked.
    constexpr bool isContinuousAt(Time now) const { return m_period == Duration::zero() && now >= m_nextBeat; }

    /// Whether a beat falls on `now`. Either way, the next one is then after `now`.
    constexpr bool beats(Time now)
    {
        if (now < m_nextBeat)
            return false;
        if (isContinuousAt(now))
            return true;
        const Duration sinceBeat = (now - m_nextBeat) % m_period;
        m_nextBeat = now - sinceBeat + m_period;
        return sinceBeat == Duration::zero();
    }

    constexpr void waitUntil(Time time) { m_nextBeat = m_nextBeat < time ? time : m_nextBeat; }

    constexpr bool operator==(const Metronome&) const = default;

private:
    Time m_nextBeat = Time::max();
    Duration m_period{};
};

} // namespace stackwell
