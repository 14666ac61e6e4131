#pragma once

#include "game.h"

#include <variant>
#include <vector>

namespace stackwell {

enum class PlayerIndex : std::uint8_t { First, Second };

/// Shared by a game's save, score and replay, so that it can never be counted twice.
/// Not std::uint64_t: where that is `unsigned long`, Qt 6.4 cannot pass the enumeration through a signal.
enum class GameId : unsigned long long {};

struct KeyChange {
    Action action;
    KeyState state;

    bool operator==(const KeyChange&) const = default;
};

/// The last record: how the game stood when the recording was made.
struct GameResult {
    Status status = Status::Playing;
    Points score = 0;
    int lines = 0;
    int level = 0;
    int pieces = 0;

    bool operator==(const GameResult&) const = default;
};

struct Record {
    Time time{};
    std::variant<KeyChange, Handling, GameResult, Edit, Attack, RivalOut> what;

    bool operator==(const Record&) const = default;
};

/// A set-up plus timed records: a saved game and a replay are both this.
struct Recording {
    GameId id{};
    Setup setup;
    Handling handling; ///< At the start.
    std::vector<Record> records;
    std::vector<Record> rivalRecords{}; ///< Of the second well, in Versus. They begin with its handling.

    /// The same round from the other side.
    Recording ofRival() const { return {id, setup, handling, rivalRecords}; }

    bool operator==(const Recording&) const = default;
};

GameResult resultOf(const Game& game);

/// What ends a recording of the game as it is now.
Record closingRecord(const Game& game);

/// Skips to the record's time, and reports what the record itself does. Playing and replaying both come through
/// here, so they cannot drift apart.
Events play(Game& game, const Record& record);

/// So that more records can follow.
void dropResults(Recording& recording);
/// The game after all the records.
Game replay(const Recording& recording);

} // namespace stackwell
