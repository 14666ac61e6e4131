#pragma once

#include "recording.h"

#include <QByteArrayList>

#include <cstddef>
#include <optional>
#include <vector>

namespace stackwell {

/// One well's records while they grow. They are kept as the blocks of its file, where they take a fourteenth of the
/// memory, and copies share them.
class PackedWell {
public:
    PackedWell() = default;
    explicit PackedWell(const WellRecording& well);

    void append(const Record& record);
    WellRecording unpacked() const;

    /// At the start.
    const Handling& handling() const { return m_handling; }
    const Player& player() const { return m_player; }
    void setPlayer(const Player& player) { m_player = player; }
    const QByteArrayList& blocks() const { return m_blocks; }
    const Record& last() const { return m_last; }
    /// Whether a position was set up in it: painted, queued or taken over.
    bool hasPosition() const { return m_hasPosition; }
    /// Whether nothing has been done since the game, or Practice, began.
    bool isUntouched() const { return m_isUntouched; }

    bool operator==(const PackedWell&) const = default;

private:
    Handling m_handling;
    Player m_player;
    QByteArrayList m_blocks;
    std::size_t m_count = 0;
    Record m_last{kEarliestTime, {}};
    bool m_hasPosition = false;
    bool m_isUntouched = true;
};

/// A Recording with its wells packed.
struct PackedRecording {
    GameId id{};
    Setup setup;
    std::vector<PackedWell> wells;
    std::optional<RoundInMatch> match{};

    static PackedRecording of(const Recording& recording);
    Recording unpacked() const;

    bool operator==(const PackedRecording&) const = default;
};

} // namespace stackwell
