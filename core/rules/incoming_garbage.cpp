#include "incoming_garbage.h"

#include <numeric>

namespace stackwell {

namespace {

/// Twenty frames at 60 a second.
constexpr Duration kWaitBeforeRising = 333'333us;
/// A flood from a file must not grow without end. This many would have ended any game.
constexpr std::size_t kMostWaitingAttacks = 1000;

} // namespace

Row garbageRow(int width, int hole)
{
    Row row(width, Cell::garbage());
    row[hole] = Cell();
    return row;
}

/// Holes come from a stream of their own, so that they never change the order of the pieces.
IncomingGarbage::IncomingGarbage(Seed seed, int messinessPercent)
    : m_random(Seed{Random(seed).next()})
    , m_messinessPercent(messinessPercent)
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
        int& hole = m_batches.front().hole;
        hadRoom = board.raise(garbageRow(board.width(), hole)) && hadRoom;
        // Nothing is drawn without messiness, so that older replays keep their holes.
        if (m_messinessPercent > 0 && m_random.below(100) < m_messinessPercent)
            hole = (hole + 1 + m_random.below(board.width() - 1)) % board.width();
        cancel(1);
    }
    return hadRoom;
}

} // namespace stackwell
