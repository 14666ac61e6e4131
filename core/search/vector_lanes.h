#pragma once

#include "stack.h"

#include <array>
#include <bit>
#include <cstring>
#include <utility>

namespace stackwell {

// Nothing here has external linkage, because it is compiled for several kinds of processor.
namespace {

/// The ten columns and six lanes of wall form a ring, so the same lanes serve as both the left and the right wall.
inline constexpr int kLaneCount = 16;

/// Calls `function` with each index as a compile-time constant. It is not `always_inline`, because that keeps GCC from
/// flattening the lambdas into their callers, which halves the speed.
template<std::size_t kCount, typename Function>
inline void unrolled(Function function)
{
    [&]<std::size_t... kIndex>(std::index_sequence<kIndex...>)
    {
        (function(std::integral_constant<std::size_t, kIndex>()), ...);
    }
    (std::make_index_sequence<kCount>());
}

/// A set of cells or piece positions, with one word (a lane) for each column. The words are kept in parts, each of
/// which is one of the compiler's vectors or else a single word.
template<typename WordType, typename Part>
struct VectorLanes {
    using Word = WordType;
    using Words = std::array<Word, kLaneCount>;
    static constexpr int kRows = 8 * sizeof(Word);
    static constexpr std::size_t kParts = sizeof(Words) / sizeof(Part);
    static constexpr std::size_t kLanesPerPart = kLaneCount / kParts;

    std::array<Part, kParts> parts;

    template<typename Function>
    static VectorLanes each(Function partAt)
    {
        VectorLanes result;
        unrolled<kParts>([&](auto part) { result.parts[part] = static_cast<Part>(partAt(part)); });
        return result;
    }

    static VectorLanes of(const Words& words)
    {
        VectorLanes result;
        std::memcpy(result.parts.data(), words.data(), sizeof(Words));
        return result;
    }

    static VectorLanes all(Word word)
    {
        return each([=](auto) { return Part{} + word; });
    }

    static VectorLanes filledIn(const Stack& stack)
    {
        Words words;
        unrolled<kLaneCount>([&](auto x) {
            if constexpr (x < kStackWidth)
                words[x] = static_cast<Word>(stack.columns[x] >> (kStackRows - kRows));
            else
                words[x] = static_cast<Word>(~Word{0});
        });
        return of(words);
    }

    VectorLanes operator&(const VectorLanes& other) const
    {
        return each([&](auto part) { return parts[part] & other.parts[part]; });
    }

    VectorLanes operator|(const VectorLanes& other) const
    {
        return each([&](auto part) { return parts[part] | other.parts[part]; });
    }

    VectorLanes operator+(const VectorLanes& other) const
    {
        return each([&](auto part) { return parts[part] + other.parts[part]; });
    }

    VectorLanes without(const VectorLanes& other) const
    {
        return each([&](auto part) { return parts[part] & ~other.parts[part]; });
    }

    VectorLanes down(int rows) const
    {
        return each([&](auto part) { return parts[part] << rows; });
    }

    VectorLanes up(int rows) const
    {
        return each([&](auto part) { return parts[part] >> rows; });
    }

    template<int kColumns>
    VectorLanes right() const
    {
        constexpr std::size_t kFirst = (kLaneCount - kColumns) % kLaneCount;
        return each([&](auto part) {
            const std::size_t from = (part + kFirst / kLanesPerPart) % kParts;
            if constexpr (kFirst % kLanesPerPart == 0)
                return parts[from];
            else
                return joined<kFirst % kLanesPerPart>(parts[from], parts[(from + 1) % kParts],
                                                      std::make_index_sequence<kLanesPerPart>());
        });
    }

    bool any() const
    {
        Part merged{};
        unrolled<kParts>([&](auto part) { merged |= parts[part]; });
        std::array<std::uint64_t, (sizeof(Part) + 7) / 8> chunks{};
        std::memcpy(chunks.data(), &merged, sizeof(Part));
        unrolled<chunks.size() - 1>([&](auto chunk) { chunks[0] |= chunks[chunk + 1]; });
        return chunks[0] != 0;
    }

    Words toWords() const
    {
        Words words;
        std::memcpy(words.data(), parts.data(), sizeof(Words));
        return words;
    }

    /// Counts the bits of sets of 16-bit lanes, by adding neighbouring bits, pairs, nibbles and bytes. Not every
    /// processor has an instruction for that.
    template<std::size_t kCount>
    static int count(const std::array<VectorLanes, kCount>& sets)
    {
        Part bytes{};
        unrolled<kCount * kParts>([&](auto index) {
            const Part bits = sets[index / kParts].parts[index % kParts];
            const auto pairs = static_cast<Part>(bits - (bits >> 1 & 0x5555));
            const auto nibbles = static_cast<Part>((pairs & 0x3333) + (pairs >> 2 & 0x3333));
            const auto both = static_cast<Part>((nibbles + (nibbles >> 4)) & 0x0f0f);
            bytes = static_cast<Part>(bytes + (both & 0xff) + (both >> 8));
        });
        std::array<std::uint64_t, (sizeof(Part) + 7) / 8> chunks{};
        std::memcpy(chunks.data(), &bytes, sizeof(Part));
        unrolled<chunks.size() - 1>([&](auto chunk) { chunks[0] += chunks[chunk + 1]; });
        return static_cast<int>(chunks[0] * 0x0001'0001'0001'0001U >> 48U);
    }

private:
    /// The lanes of `low` from `kFirst` on, followed by those of `high`. SSE2 can shift a whole vector but cannot join
    /// two, so each is shifted against zeros.
    template<std::size_t kFirst, std::size_t... kLane>
    static Part joined(const Part& low, const Part& high, std::index_sequence<kLane...> /*lanes*/)
    {
        return __builtin_shufflevector(low, Part{}, (kLane + kFirst)...)
            | __builtin_shufflevector(Part{}, high, (kLane + kFirst)...);
    }
};

} // namespace
} // namespace stackwell
