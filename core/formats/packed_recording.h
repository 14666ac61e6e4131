#pragma once

#include "recording.h"

#include <QByteArrayList>

namespace stackwell {

/// One player's recording while it grows. Its records are kept as the blocks of its file, where they take a fourteenth
/// of the memory, and copies share them.
class PackedRecording {
public:
    PackedRecording() = default;
    /// Without the rival's records.
    explicit PackedRecording(const Recording& recording, PlayerIndex player = PlayerIndex::First);

    void append(const Record& record);
    Recording unpacked() const;

    GameId id() const { return m_opening.id; }
    const Setup& setup() const { return m_opening.setup; }
    /// At the start.
    const Handling& handling() const { return m_opening.handling; }
    const QByteArrayList& blocks() const { return m_blocks; }
    const Record& last() const { return m_last; }

    bool isEmpty() const { return m_count == 0; }
    /// Whether it is Practice by now, whatever it began as.
    bool endsAsPractice() const;
    /// Whether nothing has been done since it, or Practice, began.
    bool isUntouched() const { return m_isUntouched; }

private:
    Recording m_opening{}; ///< Has no records.
    PlayerIndex m_player = PlayerIndex::First;
    QByteArrayList m_blocks;
    std::size_t m_count = 0;
    Record m_last{kEarliestTime, {}};
    bool m_hasEdits = false;
    bool m_isUntouched = true;
};

} // namespace stackwell
