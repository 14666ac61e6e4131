#pragma once

#include "game.h"
#include "well_index.h"

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace stackwell {

/// Shared by a game's save, score and replay, so that it can never be counted twice.
/// Not std::uint64_t: where that is `unsigned long`, Qt 6.4 cannot pass the enumeration through a signal.
enum class GameId : unsigned long long {};

struct KeyChange {
    Action action;
    KeyState state;

    bool operator==(const KeyChange&) const = default;
};

/// A well's last record: how its game stood when the recording was made.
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
    std::variant<KeyChange, Handling, GameResult, Edit, Attack, RivalOut, RecordedStep> what;

    bool operator==(const Record&) const = default;
};

enum class PlayerKind : std::uint8_t {
    Person,
    Bot,
    ExternalBot,
    RemotePerson, ///< At another computer, so the game says nothing of the player at this one.
};

/// How an imported well compares with the totals in the file that it came from.
enum class Verification : std::uint8_t { NoTotals, Matches, Differs };

/// Where an imported well was played.
struct OtherProgram {
    std::string name;
    Verification verification = Verification::NoTotals;

    bool operator==(const OtherProgram&) const = default;
};

/// Who played a well, and where.
struct Player {
    PlayerKind kind = PlayerKind::Person;
    std::string name{}; ///< In UTF-8. If it is empty, the screen names the player by level or by place.
    int botLevel = 0;   ///< For the built-in bot.
    int botSpeed = 0;   ///< The level whose speed it has, if that is not its own.
    std::optional<OtherProgram> playedIn{};

    bool isPerson() const { return kind == PlayerKind::Person || kind == PlayerKind::RemotePerson; }
    bool isUnverified() const { return playedIn && playedIn->verification == Verification::Differs; }

    bool operator==(const Player&) const = default;
};

struct WellRecording {
    Handling handling; ///< At the start.
    std::vector<Record> records{};
    Player player{};

    bool operator==(const WellRecording&) const = default;
};

constexpr Range kRoundsToWinRange{1, 15};
constexpr Range kRoundNumberRange{1, 1'000'000};
constexpr int kMostImportedRounds = 100;

/// Where a round stands in its match.
struct RoundInMatch {
    GameId matchId{}; ///< The same for all its rounds.
    int number = 1;
    int roundsToWin = 1;
    std::vector<int> winsBefore; ///< For each well, without this round.

    bool operator==(const RoundInMatch&) const = default;
};

/// A set-up plus the timed records of one or more wells: a saved game and a replay are both this.
///
/// What the wells do to each other is among their records, so each well can be replayed without the others.
struct Recording {
    GameId id{};
    Setup setup;
    std::vector<WellRecording> wells; ///< At least one.
    std::optional<RoundInMatch> match{};

    // These are the first well's, which is the only one outside a match.
    const Handling& handling() const { return wells.front().handling; }
    const std::vector<Record>& records() const { return wells.front().records; }
    std::vector<Record>& records() { return wells.front().records; }

    bool isImported() const { return wells.front().player.playedIn.has_value(); }

    /// That well, as a recording of its own.
    Recording only(WellIndex well) const { return {id, setup, {wells.at(indexOf(well))}}; }

    bool operator==(const Recording&) const = default;
};

Recording soloRecording(GameId id, Setup setup, const Handling& handling, std::vector<Record> records = {});

/// The same round with that well first, and the others after it in their order around the table.
Recording seenFrom(Recording round, WellIndex first);
/// The place of each well of a closed round, counted from 1. Wells that ended at the same instant share theirs.
std::vector<int> placesIn(const Recording& round);

GameResult resultOf(const Game& game);
/// The record that ends a recording of the game as it is now.
Record closingRecord(const Game& game);
/// Whether the records end with a GameResult.
bool isClosed(const std::vector<Record>& records);
/// Removes the closing record, so that more records can follow.
void dropResults(std::vector<Record>& records);

/// Skips to the record's time, and reports what the record itself does. Playing and replaying both come through
/// here, so they cannot drift apart.
Events play(Game& game, const Record& record);
/// The first well's game after all its records.
Game replay(const Recording& recording);

} // namespace stackwell
