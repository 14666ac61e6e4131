#pragma once

#include "recording.h"

#include <QByteArrayList>

#include <span>

namespace stackwell {

/// One player's records as the blocks of a file, where they take a fourteenth of the memory.
class PackedRecords {
public:
    PackedRecords() = default;
    explicit PackedRecords(PlayerIndex player)
        : m_player(player)
    {
    }

    void append(std::span<const Record> records);

    const QByteArrayList& blocks() const { return m_blocks; }
    bool hasEdits() const { return m_hasEdits; }

private:
    PlayerIndex m_player = PlayerIndex::First;
    QByteArrayList m_blocks;
    std::size_t m_count = 0;
    Time m_lastTime = kEarliestTime;
    bool m_hasEdits = false;
};

} // namespace stackwell
