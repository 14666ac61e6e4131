#include "tetrio_garbage.h"

#include <algorithm>

namespace stackwell {

namespace {

/// Keeps the work for each lock small. This many would have ended any game.
constexpr std::size_t kMostWaitingPackets = 200;

} // namespace

TetrioGarbage::TetrioGarbage(const TetrioOptions& options)
    : m_rules(options.garbage)
    , m_width(options.size.width)
    , m_random(options.seed)
{
}

void TetrioGarbage::receive(const TetrioAttack& attack, int frame)
{
    using enum TetrioGarbageRules::Crossing;
    if (!attack.isConfirmation) {
        const int rows =
            m_rules.crossing == WhenAnnounced ? leftAfterCrossing(attack.rows, attack.lastSeenOfOurs) : attack.rows;
        if (rows > 0 && m_packets.size() < kMostWaitingPackets) {
            m_packets.push_back({attack.id, rows, attack.hole});
            m_packedRows += rows;
        }
        return;
    }

    const auto packet =
        std::ranges::find_if(m_packets, [&](const Packet& it) { return it.id == attack.id && !it.readyFrame; });
    if (packet == m_packets.end())
        return;
    packet->readyFrame = frame + m_rules.travelFrames;
    if (m_rules.crossing == WhenConfirmed) {
        const int left = leftAfterCrossing(packet->rows, attack.lastSeenOfOurs);
        m_packedRows -= std::exchange(packet->rows, left) - left;
        if (left == 0)
            m_packets.erase(packet);
    }
}

int TetrioGarbage::fight(int rows, int piecesPlaced)
{
    const int bonus = piecesPlaced <= m_rules.openingPieces && waitingRows() >= m_sentRows ? rows : 0;
    int strength = rows + bonus;
    for (; strength > 0 && !m_queuedHoles.empty(); --strength)
        m_queuedHoles.pop_front();
    while (strength > 0 && !m_packets.empty()) {
        const int cancelled = std::min(strength, m_packets.front().rows);
        strength -= cancelled;
        m_packedRows -= cancelled;
        m_packets.front().rows -= cancelled;
        if (m_packets.front().rows == 0) {
            m_packets.pop_front();
            if (m_rules.cancellingMovesHole)
                endPacket();
        }
    }

    // The bonus is spent last, and can only cancel.
    const int sent = std::max(0, strength - bonus);
    if (sent > 0)
        m_sent.push_back({++m_sentCount, sent});
    m_sentRows += sent;
    return sent;
}

std::vector<int> TetrioGarbage::letIn(int frame, int clock)
{
    std::vector<int> holes;
    for (Packet& packet : m_packets) {
        while (packet.readyFrame && *packet.readyFrame <= frame && packet.rows > 0
               && std::ssize(holes) < m_rules.mostRowsPerLock) {
            holes.push_back(packet.hole ? std::clamp(*packet.hole, 0, m_width - 1) : nextHole());
            --m_packedRows;
            if (--packet.rows == 0)
                endPacket();
        }
    }
    std::erase_if(m_packets, [](const Packet& packet) { return packet.rows == 0; });
    if (!m_rules.risesRowByRow || holes.empty())
        return holes;

    if (m_queuedHoles.empty())
        m_nextRowFrame = std::max(m_nextRowFrame, clock + m_rules.framesPerRow);
    m_queuedHoles.insert(m_queuedHoles.end(), holes.begin(), holes.end());
    return {};
}

void TetrioGarbage::delayAfterClear(int clock)
{
    m_nextRowFrame = std::max(m_nextRowFrame, clock + m_rules.framesAfterClear);
}

std::optional<int> TetrioGarbage::takeDueRow(int clock)
{
    if (m_queuedHoles.empty() || clock < m_nextRowFrame)
        return std::nullopt;
    m_nextRowFrame = clock + m_rules.framesPerRow;
    const int hole = m_queuedHoles.front();
    m_queuedHoles.pop_front();
    return hole;
}

/// An attack of ours that the rival had not seen when it sent its own meets that one on the way.
int TetrioGarbage::leftAfterCrossing(int rows, int lastSeenOfOurs)
{
    while (!m_sent.empty() && (rows > 0 || m_sent.front().number <= lastSeenOfOurs)) {
        Sent& ours = m_sent.front();
        const int cancelled = ours.number <= lastSeenOfOurs ? 0 : std::min(rows, ours.rows);
        rows -= cancelled;
        ours.rows -= cancelled;
        if (ours.number <= lastSeenOfOurs || ours.rows == 0)
            m_sent.pop_front();
    }
    return rows;
}

int TetrioGarbage::nextHole()
{
    // The chance is drawn even when it cannot count, or all later holes would differ.
    if (!m_hole || (m_random.draw() < m_rules.holeChangeWithinAttack && !m_holeIsFresh))
        m_hole = m_random.below(m_width);
    m_holeIsFresh = false;
    return *m_hole;
}

void TetrioGarbage::endPacket()
{
    if (m_random.draw() < m_rules.holeChangeBetweenAttacks) {
        m_hole = m_random.below(m_width);
        m_holeIsFresh = true;
    }
}

} // namespace stackwell
