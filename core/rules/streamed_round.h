#pragma once

#include "attack_ledger.h"
#include "match.h"
#include "recording.h"

#include <variant>
#include <vector>

namespace stackwell {

/// The well takes in the oldest attack that waits for it. Everyone can work out which that is, and what is left of it.
struct TakeAttack {
    bool operator==(const TakeAttack&) const = default;
};

struct ChooseTarget {
    WellIndex target{};

    bool operator==(const ChooseTarget&) const = default;
};

struct GiveUp {
    bool operator==(const GiveUp&) const = default;
};

/// All that a player can say about their own well. None of it names a number of rows.
struct SeatInput {
    Time time{};
    std::variant<KeyChange, Handling, TakeAttack, ChooseTarget, GiveUp> what;

    bool operator==(const SeatInput&) const = default;
};

enum class StateHash : std::uint32_t {};

/// The same on every machine.
StateHash hashOf(const Game& game);

/// The next stretch of one well's game.
struct Moves {
    WellIndex well{};
    int number = 0; ///< How many stretches of this well came before it.
    Time reached{};
    StateHash hash{}; ///< Of the game at `reached`, after the inputs.
    std::vector<SeatInput> inputs{};

    bool operator==(const Moves&) const = default;
};

/// Whom a well attacks until it chooses.
WellIndex firstTargetOf(WellIndex well, std::size_t wellCount);

/// A round whose wells are played on different machines.
///
/// Like Game and Match, it is a value with no clock. Everyone gives it the same Moves in the same order, and so finds
/// the same attacks, the same result and the same recording.
class StreamedRound {
public:
    enum class Verdict : std::uint8_t {
        Played,
        Impossible, ///< No honest player could have sent it. Nothing has changed.
        Diverged,   ///< It has been played, and has led to another game than the sender's.
    };

    /// `start` has its RoundInMatch, a well for each player, and no records.
    explicit StreamedRound(const Recording& start);

    const Match& match() const { return m_match; }
    const Targets& targets() const { return m_targets; }
    const Setup& setup() const { return m_recording.setup; }
    const Game& game(WellIndex well) const { return at(well).game; }
    const std::vector<Record>& records(WellIndex well) const { return m_recording.wells.at(indexOf(well)).records; }
    int movesPlayed(WellIndex well) const { return at(well).movesPlayed; }
    WellIndex targetOf(WellIndex well) const { return at(well).target; }
    /// All that were sent to it in this round, oldest first, whether or not it has taken them in.
    const std::vector<SentAttack>& attacksOn(WellIndex well) const { return at(well).attacks; }
    std::size_t attacksTakenBy(WellIndex well) const { return at(well).attacksTaken; }
    /// Whether more Moves are expected of it.
    bool isPlaying(WellIndex well) const { return !m_match.isRoundOver() && !game(well).isOver(); }

    Verdict play(const Moves& moves);
    /// Its player has gone, so the well goes out where it stands.
    void withdraw(WellIndex well);

    /// Closed. While the round is undecided, each well ends where it stands.
    Recording recording() const;

private:
    struct Well {
        Game game;
        AttackLedger ledger;
        WellIndex target;
        std::vector<SentAttack> attacks{};
        std::size_t attacksTaken = 0;
        std::size_t inputsPlayed = 0;
        int movesPlayed = 0;
    };

    const Well& at(WellIndex well) const { return m_wells.at(indexOf(well)); }
    bool isPossible(const Moves& moves) const;
    void playInput(WellIndex index, const SeatInput& input);
    void record(WellIndex index, const Record& record);
    void follow(WellIndex index, const Events& events);
    void settle();

    Recording m_recording;
    Match m_match;
    Targets m_targets; ///< The match has its own, but those wait for the slowest well.
    std::vector<Well> m_wells;
};

} // namespace stackwell
