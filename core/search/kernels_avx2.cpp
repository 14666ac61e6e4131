// The kernels again, for processors with AVX2. Only what follows the pragma is built for them: every shared header
// comes before it, so that no copy of an inline function that needs AVX2 can be picked by the linker.

#include "kernels.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <utility>

#if defined(__x86_64__) && defined(__GNUC__)

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,lzcnt,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,lzcnt,popcnt")
#endif

#include "evaluation.h"
#include "reach.h"

namespace stackwell {

namespace {

/// The same operations as VectorLanes, for sixteen rows, in one AVX2 register.
struct Avx2Lanes {
    using Word = std::uint16_t;
    using Words = std::array<Word, kLaneCount>;
    static constexpr int kRows = 16;

    __m256i bits;

    static Avx2Lanes of(const Words& words)
    {
        return {_mm256_loadu_si256(reinterpret_cast<const __m256i*>(words.data()))};
    }
    static Avx2Lanes all(Word word) { return {_mm256_set1_epi16(static_cast<short>(word))}; }

    static Avx2Lanes filledIn(const Stack& stack)
    {
        const Column* columns = stack.columns.data();
        const __m256i first = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(columns));
        const __m256i rest =
            _mm256_set_epi32(-1, -1, -1, -1, -1, -1, static_cast<int>(columns[9]), static_cast<int>(columns[8]));
        const __m256i packed = _mm256_packus_epi32(_mm256_srli_epi32(first, kRows), _mm256_srli_epi32(rest, kRows));
        return {_mm256_permute4x64_epi64(packed, 0b11'01'10'00)};
    }

    Avx2Lanes operator&(const Avx2Lanes& other) const { return {_mm256_and_si256(bits, other.bits)}; }
    Avx2Lanes operator|(const Avx2Lanes& other) const { return {_mm256_or_si256(bits, other.bits)}; }
    Avx2Lanes operator+(const Avx2Lanes& other) const { return {_mm256_add_epi16(bits, other.bits)}; }
    Avx2Lanes without(const Avx2Lanes& other) const { return {_mm256_andnot_si256(other.bits, bits)}; }
    Avx2Lanes down(int rows) const { return {_mm256_slli_epi16(bits, rows)}; }
    Avx2Lanes up(int rows) const { return {_mm256_srli_epi16(bits, rows)}; }

    template<int kColumns>
    Avx2Lanes right() const
    {
        if constexpr (kColumns == 0)
            return *this;
        // AVX2 shifts bytes only within each 128-bit half, so those that cross over come from a copy with the halves
        // swapped.
        const __m256i swapped = _mm256_permute2x128_si256(bits, bits, 1);
        if constexpr (kColumns > 0)
            return {_mm256_alignr_epi8(bits, swapped, 16 - 2 * kColumns)};
        else
            return {_mm256_alignr_epi8(swapped, bits, -2 * kColumns)};
    }

    bool any() const { return _mm256_testz_si256(bits, bits) == 0; }

    Words toWords() const
    {
        Words words;
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(words.data()), bits);
        return words;
    }

    template<std::size_t kCount>
    static int count(const std::array<Avx2Lanes, kCount>& sets)
    {
        const __m256i bitsInNibble =
            _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
        const __m256i lowNibbles = _mm256_set1_epi8(0x0f);
        __m256i bytes = _mm256_setzero_si256();
#pragma GCC unroll 4
        for (const Avx2Lanes& set : sets) {
            const __m256i low = _mm256_shuffle_epi8(bitsInNibble, _mm256_and_si256(set.bits, lowNibbles));
            const __m256i high =
                _mm256_shuffle_epi8(bitsInNibble, _mm256_and_si256(_mm256_srli_epi16(set.bits, 4), lowNibbles));
            bytes = _mm256_add_epi8(bytes, _mm256_add_epi8(low, high));
        }
        const __m128i sums = _mm_sad_epu8(
            _mm_add_epi8(_mm256_castsi256_si128(bytes), _mm256_extracti128_si256(bytes, 1)), _mm_setzero_si128());
        return _mm_cvtsi128_si32(sums) + _mm_extract_epi16(sums, 4);
    }
};

using WideTallPart [[gnu::vector_size(32)]] = Column;

struct WideLanes {
    using Low = Avx2Lanes;
    using Tall = VectorLanes<Column, WideTallPart>;
};

constexpr Kernels kAvx2Kernels{"avx2", generateSpots<WideLanes>, countPlacements<WideLanes>, evaluateStack<WideLanes>};

} // namespace

} // namespace stackwell

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

std::optional<stackwell::Kernels> stackwell::avx2Kernels()
{
    // The builtin gives an int under GCC and a bool under Clang.
    const bool canRun =
        static_cast<bool>(__builtin_cpu_supports("avx2")) && static_cast<bool>(__builtin_cpu_supports("bmi2"));
    return canRun ? std::optional(kAvx2Kernels) : std::nullopt;
}

#else

std::optional<stackwell::Kernels> stackwell::avx2Kernels()
{
    return std::nullopt;
}

#endif
