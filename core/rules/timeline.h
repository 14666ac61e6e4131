#pragma once

#include "edit.h"
#include "recording.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace stackwell {

/// A point in a recording: after that many of its records, at that time.
struct TimelinePosition {
    std::size_t records = 0;
    Time time{};

    friend std::strong_ordering operator<=>(const TimelinePosition&, const TimelinePosition&) = default;
};

/// Something that happened in a game, and the position just after it.
struct TimelineEvent {
    enum class Kind : std::uint8_t { Start, Lock, Hold, Edit, Gravity, PracticeStart };

    TimelinePosition position;
    Kind kind = Kind::Start;
    Piece piece{};
    std::uint8_t rows = 0;
    Spin spin = Spin::None;
    bool isFinesseFault = false;
    std::uint8_t stackHeight = 0;
};

/// The most pieces that a game can place without a key. Modern rules give each piece half a second to lock, so only
/// Practice under other rules can place more.
constexpr int kMostUnattendedPieces = kLatestTime / 500ms;

/// Is shown the game after each minute of it, and stops the playing by returning false.
using PlayWatcher = std::function<bool(const Game&)>;

/// A recording whose first well has been played through once, so that the game at any point of it is quick to get.
class Timeline {
public:
    explicit Timeline(Recording recording);
    /// Returns nothing if the watcher has stopped it.
    static std::optional<Timeline> watched(Recording recording, const PlayWatcher& watcher);

    const Recording& recording() const { return m_recording; }
    /// In order. The first is the appearance of the first piece. Pieces beyond one for each record and
    /// kMostUnattendedPieces are left out, which bounds the memory.
    const std::vector<TimelineEvent>& events() const { return m_events; }
    TimelinePosition start() const { return m_events.front().position; }
    TimelinePosition end() const { return {m_recording.records().size(), std::max(m_last.time(), start().time)}; }
    const Game& lastGame() const { return m_last; }
    /// Whether playing the records gives the result that the last record states.
    bool playsAsClaimed() const;

    /// The position after everything that happens up to and including `time`.
    TimelinePosition positionAt(Time time) const;
    Game gameAt(TimelinePosition position) const;
    /// The recording of the game up to there, with every key let go and a GameResult at its end.
    Recording cutAt(TimelinePosition position) const;

private:
    struct Checkpoint {
        TimelinePosition position;
        Game game;
    };

    struct Unplayed {};

    Timeline(Recording recording, Unplayed);
    bool playThrough(const PlayWatcher& watcher);
    bool advanceTo(std::size_t records, Time time, const PlayWatcher& watcher);
    void note(std::size_t records, const Events& events);
    void noteEdit(std::size_t records, const Edit& edit);

    Recording m_recording;
    Game m_last;
    std::vector<TimelineEvent> m_events;
    std::vector<Checkpoint> m_checkpoints;
};

/// The game taken over at that point, as Practice.
Recording takenOver(const Timeline& timeline, TimelinePosition position);

} // namespace stackwell
