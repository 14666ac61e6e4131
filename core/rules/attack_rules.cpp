#include "attack_rules.h"

#include <bit>

namespace stackwell {

namespace {

constexpr std::array kComboAttack{0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};
/// A chain of more difficult clears than this is charged.
constexpr int kClearsBeforeCharge = 4;

/// A number with kFractionBits binary places. The rules use no floating point, which can differ between machines.
using FixedPoint = std::int64_t;
constexpr int kFractionBits = 24;
constexpr FixedPoint kFixedOne = FixedPoint{1} << kFractionBits;
constexpr FixedPoint kFixedLogOfTwo = 11'629'080;

/// The natural logarithm of a value of at least one. Each squaring yields one more bit of the binary logarithm.
FixedPoint naturalLog(FixedPoint value)
{
    const int doublings = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(value))) - 1 - kFractionBits;
    FixedPoint binaryLog = doublings * kFixedOne;
    value >>= doublings;
    for (FixedPoint bit = kFixedOne / 2; bit > 0; bit /= 2) {
        value = value * value / kFixedOne;
        if (value >= 2 * kFixedOne) {
            value /= 2;
            binaryLog += bit;
        }
    }
    return binaryLog * kFixedLogOfTwo / kFixedOne;
}

/// `backToBacks` is 1 for the second difficult clear of a chain.
FixedPoint risingBonus(int backToBacks)
{
    const FixedPoint level = kFixedOne + naturalLog(kFixedOne + backToBacks * kFixedOne * 4 / 5);
    const FixedPoint fraction = level % kFixedOne;
    return level - fraction + (backToBacks == 1 ? 0 : (kFixedOne + fraction) / 3);
}

/// Each step of a combo adds a quarter, and a long one sends something even with single rows.
FixedPoint multipliedByCombo(FixedPoint attack, int combo)
{
    attack += attack * combo / 4;
    return combo < 2 ? attack : std::max(attack, naturalLog(kFixedOne + combo * kFixedOne * 5 / 4));
}

} // namespace

AttackOutcome AttackRules::pay(const Clear& clear, Streaks& streaks) const
{
    if (clear.rows == 0) {
        streaks.combo = kNoCombo;
        return {};
    }
    ++streaks.combo;
    const bool isHard = isDifficult(clear.spin, clear.rows);
    const int chain = streaks.difficultClears;
    streaks.difficultClears = isHard || (clear.isPerfect && chainsPerfectClears) ? chain + 1 : 0;
    const bool isBackToBack = streaks.difficultClears > 1;

    int rows = clear.spin == Spin::None ? entryFor(plain, clear.rows)
                                        : entryFor(clear.spin == Spin::Mini ? miniSpin : fullSpin, clear.rows);
    FixedPoint exact = rows * kFixedOne;
    if (isBackToBack)
        exact += raisesBackToBack ? risingBonus(chain) : kFixedOne;
    rows = multipliesCombos ? static_cast<int>(multipliedByCombo(exact, streaks.combo) / kFixedOne)
                            : static_cast<int>(exact / kFixedOne) + entryFor(kComboAttack, streaks.combo);

    if (paysForGarbage && isHard && clear.removesGarbage)
        ++rows;
    if (clear.isPerfect)
        rows += perfectClear;
    if (chargesBackToBack && streaks.difficultClears == 0 && chain > kClearsBeforeCharge)
        rows += chain - 1;
    return {rows, isBackToBack};
}

const AttackRules& attackRules(AttackPreset preset)
{
    static constexpr std::array<AttackRules, kAttackPresets.size()> kPresets{{
        {.key = "standard", .miniSpin = {0, 0, 1, 1, 1}, .fullSpin = {0, 2, 4, 6, 6}},
        {.key = "chain", .multipliesCombos = true, .raisesBackToBack = true},
        {
            .key = "surge",
            .perfectClear = 5,
            .multipliesCombos = true,
            .chargesBackToBack = true,
            .chainsPerfectClears = true,
            .paysForGarbage = true,
            .hasSpinsOfAllShapes = true,
        },
    }};
    return kPresets[static_cast<std::size_t>(preset)];
}

} // namespace stackwell
