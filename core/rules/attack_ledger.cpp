#include "attack_ledger.h"

#include "incoming_garbage.h"

#include <algorithm>

namespace stackwell {

SentAttack AttackLedger::send(WellIndex target, int rows)
{
    Account& account = m_accounts.at(indexOf(target));
    const int arriving = std::min(m_handicap.apply(rows), kAttackRowsRange.max);
    if (arriving > 0)
        account.unconfirmed.push_back({++account.sent, arriving});
    return {m_own, arriving, account.received};
}

int AttackLedger::receive(const SentAttack& attack)
{
    Account& account = m_accounts.at(indexOf(attack.sender));
    ++account.received;
    std::erase_if(account.unconfirmed, [&](Unconfirmed own) { return own.number <= attack.attacksSeen; });

    // The others have crossed this attack.
    int rows = attack.rows;
    for (Unconfirmed& own : account.unconfirmed) {
        const int cancelled = std::min(rows, own.rows);
        own.rows -= cancelled;
        rows -= cancelled;
    }
    return rows;
}

} // namespace stackwell
