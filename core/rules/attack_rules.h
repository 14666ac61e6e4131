#pragma once

#include "piece.h"

#include <algorithm>
#include <array>
#include <string_view>

namespace stackwell {

enum class AttackPreset : std::uint8_t { Standard, Chain, Surge };
inline constexpr std::array kAttackPresets{AttackPreset::Standard, AttackPreset::Chain, AttackPreset::Surge};

constexpr int kNoCombo = -1;
constexpr int kQuadRows = 4;

/// Whether that clear carries on a back-to-back chain.
constexpr bool isDifficult(Spin spin, int rows)
{
    return rows >= kQuadRows || (rows > 0 && spin != Spin::None);
}

/// What one lock has cleared.
struct Clear {
    int rows = 0;
    Spin spin = Spin::None;
    bool isPerfect = false;
    bool removesGarbage = false;
};

/// The runs of clears that raise what the next one is worth.
struct Streaks {
    int combo = kNoCombo;
    int difficultClears = 0; ///< Since the last easy one.

    bool operator==(const Streaks&) const = default;
};

struct AttackOutcome {
    int rows = 0;
    bool isBackToBack = false;
};

/// How many rows of garbage a clear sends under Modern rules.
struct AttackRules {
    std::string_view key; ///< The preset's name in flags and files.
    /// By the number of rows cleared; the last entry also stands for more.
    std::array<int, 7> plain{0, 0, 1, 2, 4, 5, 6};
    std::array<int, 5> miniSpin{0, 0, 1, 2, 4};
    std::array<int, 5> fullSpin{0, 2, 4, 6, 10};
    int perfectClear = 10;
    bool multipliesCombos = false;  ///< Otherwise a combo adds rows from a table.
    bool raisesBackToBack = false;  ///< The bonus grows with the chain, instead of being one row.
    bool chargesBackToBack = false; ///< A long chain is paid out when it breaks.
    bool chainsPerfectClears = false;
    bool paysForGarbage = false; ///< A quad or spin that clears garbage sends one more row.
    bool hasSpinsOfAllShapes = false;

    /// Also brings the streaks up to date.
    AttackOutcome pay(const Clear& clear, Streaks& streaks) const;
};

const AttackRules& attackRules(AttackPreset preset);

/// Returns the table's entry at `index`, or its last entry if `index` is beyond the end.
template<typename Table>
constexpr int entryFor(const Table& table, int index)
{
    return table[std::min(static_cast<std::size_t>(index), table.size() - 1)];
}

} // namespace stackwell
