#pragma once

#include "game_time.h"
#include "well_index.h"

#include <array>
#include <optional>
#include <vector>

namespace stackwell {

/// How a well chooses whom it attacks, when it has several rivals.
enum class Targeting : std::uint8_t {
    InTurn,       ///< Each rival for a few seconds.
    Payback,      ///< Whoever attacked it last.
    HighestStack, ///< Whoever is nearest to going out.
    Strongest,    ///< Whoever has sent most in this round.
};

inline constexpr std::array kTargetings{Targeting::InTurn, Targeting::Payback, Targeting::HighestStack,
                                        Targeting::Strongest};

constexpr Targeting targetingAfter(Targeting targeting)
{
    return kTargetings.at((static_cast<std::size_t>(targeting) + 1) % kTargetings.size());
}

/// What is known of each well in a round, as far as the choice of a target depends on it.
class Targets {
public:
    explicit Targets(std::size_t wellCount)
        : m_wells(wellCount)
    {
    }

    void noteStack(WellIndex well, int height) { m_wells.at(indexOf(well)).stackHeight = height; }
    void noteAttack(WellIndex sender, WellIndex receiver, int rows);
    void noteOut(WellIndex well) { m_wells.at(indexOf(well)).isOut = true; }

    /// Nothing if no rival is left. Between equal rivals, and without an attacker to pay back, it goes in turn.
    std::optional<WellIndex> choose(WellIndex sender, Targeting targeting, Time time) const;

    bool operator==(const Targets&) const = default;

private:
    struct Known {
        bool isOut = false;
        int stackHeight = 0;
        int rowsSent = 0;
        std::optional<WellIndex> lastAttacker;

        bool operator==(const Known&) const = default;
    };

    std::vector<Known> m_wells;
};

} // namespace stackwell
