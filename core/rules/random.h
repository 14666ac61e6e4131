#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace stackwell {

enum class Seed : std::uint64_t {};

/// SplitMix64 with its own bounded draw and shuffle, because the standard library's differ between compilers and a
/// seed must mean the same game everywhere.
class Random {
public:
    constexpr explicit Random(Seed seed)
        : m_state(static_cast<std::uint64_t>(seed))
    {
    }

    constexpr std::uint64_t next()
    {
        m_state += 0x9e3779b97f4a7c15U;
        std::uint64_t mixed = m_state;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }

    /// Uniform in [0, bound): draws below 2^64 mod bound would favour small results, and are drawn again.
    template<typename Int>
    constexpr Int below(Int bound)
    {
        const auto wide = static_cast<std::uint64_t>(bound);
        const std::uint64_t biased = (0 - wide) % wide;
        std::uint64_t draw = next();
        while (draw < biased)
            draw = next();
        return static_cast<Int>(draw % wide);
    }

    /// Fisher-Yates, from the last place to the first.
    template<typename T>
    void shuffle(std::vector<T>& items)
    {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

    constexpr bool operator==(const Random&) const = default;

private:
    std::uint64_t m_state;
};

} // namespace stackwell
