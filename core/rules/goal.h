#pragma once

#include "attack_rules.h"
#include "board.h"
#include "game_time.h"

#include <array>
#include <optional>
#include <vector>

namespace stackwell {

/// What a goal can ask for. Combo and BackToBack count the clears of the longest run, and the others are totals.
enum class Deed : std::uint8_t {
    Pieces,
    Lines,
    GarbageRows,
    Attack,
    Quads,
    SpinSingles,
    SpinDoubles,
    SpinTriples,
    TSpins, ///< Singles, doubles and triples together.
    Spins,  ///< Clears by a piece of any shape that was turned into its place.
    PerfectClears,
    Combo,
    BackToBack
};
inline constexpr std::array kDeeds{Deed::Pieces,        Deed::Lines,       Deed::GarbageRows, Deed::Attack, Deed::Quads,
                                   Deed::SpinSingles,   Deed::SpinDoubles, Deed::SpinTriples, Deed::TSpins, Deed::Spins,
                                   Deed::PerfectClears, Deed::Combo,       Deed::BackToBack};

/// What a goal needs to know about one lock.
struct LockFacts {
    Clear clear;
    int garbageRows = 0;
    int attack = 0;
    Streaks streaks{};     ///< Afterwards.
    bool isWedged = false; ///< Whether the piece could not have been moved out of its place without a turn.
};

/// A count for each deed.
class Deeds {
public:
    int operator[](Deed deed) const { return m_counts[static_cast<std::size_t>(deed)]; }
    int& operator[](Deed deed) { return m_counts[static_cast<std::size_t>(deed)]; }

    void add(const LockFacts& lock);
    bool cover(const Deeds& needs) const;

    bool operator==(const Deeds&) const = default;

private:
    std::array<int, kDeeds.size()> m_counts{};
};

/// What a lesson, a puzzle or a drill asks for. The game is won by the first lock after which all of it holds, and lost
/// as soon as a limit is broken.
struct Goal {
    Deeds needs{};
    /// One of these must be filled first, with no square outside it. Any pieces will do.
    std::vector<Squares> outlines{};
    std::optional<int> mostHolesLeft{};
    std::optional<int> mostRowsLeft{};

    std::optional<int> pieceLimit{};
    std::optional<Duration> timeLimit{};
    std::optional<int> faultLimit{};
    bool forbidsNewHoles = false;
    bool forbidsRisingGarbage = false;

    /// False if it has only limits, so that any lock would meet it.
    bool asksForAnything() const { return needs != Deeds() || !outlines.empty() || mostHolesLeft || mostRowsLeft; }
    /// The outlines are left out.
    bool isMetBy(const Deeds& done, int holes, int rows) const;
    /// Whether too few pieces are left to meet it. Call it only if it is not met.
    bool isOutOfReach(const Deeds& done, Streaks streaks) const;

    bool operator==(const Goal&) const = default;
};

/// Why a goal was missed.
enum class Miss : std::uint8_t {
    OutsideOutline,
    NewHole,
    FinesseFault,
    GarbageRose,
    OutOfPieces,
    OutOfTime,
    ToppedOut
};

/// The empty cells that have a filled one somewhere above them.
int holesIn(const Board& board);

} // namespace stackwell
