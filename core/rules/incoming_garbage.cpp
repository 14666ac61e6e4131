#include "incoming_garbage.h"

#include <numeric>

namespace stackwell {

namespace {

constexpr int kMostRowsRisingPerLock = 8;
/// Twenty frames at 60 a second.
constexpr Duration kWaitBeforeRising = 333'333us;
/// A flood from a file must not grow without end. This many would have ended any game.
constexpr std::size_t kMostWaitingAttacks = 1000;

} // namespace

/// Holes come from a stream of their own, so that they never change the order of the pieces.
IncomingGarbage::IncomingGarbage(Seed seed)
    : m_random(Seed{Random(seed).next()})
{
}

int IncomingGarbage::rows() const
{
    return std::accumulate(m_batches.begin(), m_batches.end(), 0,
                           [](int sum, const Batch& batch) { return sum + batch.rows; });
}

void IncomingGarbage::receive(Attack attack, int boardWidth, Time now)
{
    if (m_batches.size() < kMostWaitingAttacks)
        m_batches.push_back({attack.rows, m_random.below(boardWidth), now + kWaitBeforeRising});
}

int IncomingGarbage::cancel(int attack)
{
    for (Batch& batch : m_batches) {
        const int cancelled = std::min(attack, batch.rows);
        batch.rows -= cancelled;
        attack -= cancelled;
    }
    std::erase_if(m_batches, [](const Batch& batch) { return batch.rows == 0; });
    return attack;
}

bool IncomingGarbage::rise(Board& board, Time now)
{
    bool hadRoom = true;
    for (int risen = 0; risen < kMostRowsRisingPerLock && !m_batches.empty() && m_batches.front().readyAt <= now;
         ++risen) {
        Row row(board.width(), Cell::garbage());
        row[m_batches.front().hole] = Cell();
        hadRoom = board.raise(row) && hadRoom;
        cancel(1);
    }
    return hadRoom;
}

} // namespace stackwell
