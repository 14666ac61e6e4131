#include "speed.h"

#include <algorithm>
#include <array>

namespace stackwell {
namespace {

template<typename Table>
int entryOrLast(const Table& table, int index)
{
    return table[std::clamp(index, 0, static_cast<int>(table.size()) - 1)];
}

} // namespace

Duration classicFallInterval(int level)
{
    // round(500 x 0.85^(level - 1)), down to 50.
    static constexpr std::array kIntervalsMs{500, 425, 361, 307, 261, 222, 189, 160, 136, 116, 98, 84, 71, 60, 51, 50};
    return std::chrono::milliseconds(entryOrLast(kIntervalsMs, level - 1));
}

Duration modernFallInterval(int level)
{
    // (0.8 - 0.007 (level - 1))^(level - 1) seconds, down to 20 rows in a sixtieth of a second.
    static constexpr std::array kIntervalsUs{1000000, 793000, 617796, 472729, 355197, 262004, 189677,
                                             134735,  93882,  64152,  42976,  28218,  18153,  11439,
                                             7059,    4264,   2520,   1457,   833,    833};
    return Duration(entryOrLast(kIntervalsUs, level - 1));
}

int retroFramesPerRow(int level)
{
    static constexpr std::array kFrames{48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4,
                                        4,  3,  3,  3,  2,  2,  2,  2,  2, 2, 2, 2, 2, 2, 1};
    return entryOrLast(kFrames, level);
}

int arcadeGravity(int level)
{
    struct Step {
        int fromLevel;
        int gravity;
    };
    static constexpr std::array<Step, 30> kSteps{{
        {0, 4},     {30, 6},     {35, 8},     {40, 10},    {50, 12},   {60, 16},    {70, 32},   {80, 48},
        {90, 64},   {100, 80},   {120, 96},   {140, 112},  {160, 128}, {170, 144},  {200, 4},   {220, 32},
        {230, 64},  {233, 96},   {236, 128},  {239, 160},  {243, 192}, {247, 224},  {251, 256}, {300, 512},
        {330, 768}, {360, 1024}, {400, 1280}, {420, 1024}, {450, 768}, {500, 5120},
    }};
    return std::prev(std::ranges::upper_bound(kSteps, level, {}, &Step::fromLevel))->gravity;
}

} // namespace stackwell
