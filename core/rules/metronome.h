#pragma once

#include "game_time.h"

namespace stackwell {

/// Beats at a fixed period, for gravity and key repeat. The caller may skip beats that could move nothing, so a piece
/// against a wall or on the stack needs no wake-ups, and later beats still fall at the same times.
class Metronome {
public:
    constexpr Metronome() = default;
    constexpr Metronome(Time firstBeat, Duration period)
        : m_nextBeat(firstBeat)
        , m_period(period)
    {
    }

    constexpr Time nextBeat() const { return m_nextBeat; }

    /// A metronome with a period of 0 is continuous: from its first beat on, it beats every time it is asked.
    constexpr bool isContinuousAt(Time now) const { return m_period == Duration::zero() && now >= m_nextBeat; }

    /// Returns whether a beat falls exactly on `now`. Unless it is continuous, the next beat is then after `now`.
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
