#pragma once

#include "stack.h"

#include <algorithm>
#include <array>

namespace stackwell {

// Nothing here has external linkage, because it is compiled for several kinds of processor.
namespace {

/// The ten columns and six lanes of wall form a ring, so the same lanes serve as both the left and the right wall.
inline constexpr int kLaneCount = 16;

/// A set of cells or piece positions, with one word (a lane) for each column. It is portable C++, which most compilers
/// turn into vector code.
template<typename WordType>
struct PlainLanes {
    using Word = WordType;
    using Words = std::array<Word, kLaneCount>;
    static constexpr int kRows = 8 * sizeof(Word);

    Words words{};

    template<typename Function>
    static PlainLanes each(Function wordAt)
    {
        PlainLanes result;
        for (int lane = 0; lane < kLaneCount; ++lane)
            result.words[lane] = static_cast<Word>(wordAt(lane));
        return result;
    }

    static PlainLanes of(const Words& words) { return {words}; }
    static PlainLanes all(Word word)
    {
        return each([=](int) { return word; });
    }
    static PlainLanes filledIn(const Stack& stack)
    {
        return each([&](int x) { return x < kStackWidth ? stack.columns[x] >> (kStackRows - kRows) : ~Column{0}; });
    }

    PlainLanes operator&(const PlainLanes& other) const
    {
        return each([&](int x) { return words[x] & other.words[x]; });
    }
    PlainLanes operator|(const PlainLanes& other) const
    {
        return each([&](int x) { return words[x] | other.words[x]; });
    }
    PlainLanes operator+(const PlainLanes& other) const
    {
        return each([&](int x) { return words[x] + other.words[x]; });
    }
    PlainLanes without(const PlainLanes& other) const
    {
        return each([&](int x) { return words[x] & ~other.words[x]; });
    }
    PlainLanes down(int rows) const
    {
        return each([&](int x) { return words[x] << rows; });
    }
    PlainLanes up(int rows) const
    {
        return each([&](int x) { return words[x] >> rows; });
    }

    template<int kColumns>
    PlainLanes right() const
    {
        constexpr int kSplit = (kLaneCount - kColumns) % kLaneCount;
        std::array<Word, std::size_t{2} * kLaneCount> twice;
        for (int x = 0; x < kLaneCount; ++x)
            twice[x] = twice[x + kLaneCount] = words[x];
        return kSplit == 0 ? *this : each([&](int x) { return twice[x + kSplit]; });
    }

    bool any() const
    {
        Word all = 0;
        for (const Word word : words)
            all |= word;
        return all != 0;
    }
    Words toWords() const { return words; }

    template<std::size_t kCount>
    static int count(const std::array<PlainLanes, kCount>& sets)
    {
        int total = 0;
        for (const PlainLanes& set : sets) {
            for (const std::uint64_t part : std::bit_cast<std::array<std::uint64_t, sizeof(Words) / 8>>(set.words))
                total += std::popcount(part);
        }
        return total;
    }
};

} // namespace

} // namespace stackwell
