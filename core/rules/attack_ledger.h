#pragma once

#include "versus_rules.h"
#include "well_index.h"

#include <array>
#include <vector>

namespace stackwell {

/// An attack on its way across a network.
struct SentAttack {
    WellIndex sender{};
    int rows = 0;
    int attacksSeen = 0; ///< How many of the receiver's attacks the sender had taken in by then.

    bool operator==(const SentAttack&) const = default;
};

/// One well's account of the attacks between it and each rival. With it, two attacks that cross in flight cancel each
/// other by the same number of rows at both ends, without a shared clock.
class AttackLedger {
public:
    AttackLedger(WellIndex own, const VersusRules& rules)
        : m_own(own)
        , m_handicap(rules.handicapOf(own))
    {
    }

    /// The attack has no rows if the handicap leaves less than one, and is then not to be delivered.
    SentAttack send(WellIndex target, int rows);
    /// Returns the rows that are left after cancelling. Each rival's attacks must come in the order of their sending.
    int receive(const SentAttack& attack);

private:
    struct Unconfirmed {
        int number; ///< Counted from 1.
        int rows;
    };

    struct Account {
        int sent = 0;
        int received = 0;
        std::vector<Unconfirmed> unconfirmed; ///< Own attacks that the rival is not known to have seen.
    };

    WellIndex m_own;
    Handicap m_handicap;
    std::array<Account, kWellsInMatch.max> m_accounts{};
};

} // namespace stackwell
