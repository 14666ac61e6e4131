#pragma once

#include "opener_book.h"
#include "played_moves.h"

namespace stackwell {

/// A kind of fault that one can set out to mend. Files store its index, so new ones go at the end.
enum class Habit : std::uint8_t { Holes, Digging, Well, Spins, Height, Surface, Stalls, Finesse };

constexpr std::size_t kHabitCount = static_cast<std::size_t>(Habit::Finesse) + 1;

struct ReviewedMove {
    PlayedMove played;
    float quality = 0;                    ///< How good the stack was after the move, from 0 to 1.
    std::optional<Judgement> judgement{}; ///< Nothing until the review has come to it.
    const Opener* opener = nullptr;       ///< Of a move from the book.
};

struct Review {
    std::vector<ReviewedMove> moves;

    // These go by the moves that have been judged. Moves are given by their index.

    /// From 0 to 1.
    float accuracy() const;
    std::vector<std::size_t> mistakes() const;
    std::vector<std::size_t> chances() const;
    /// The one that the game began with.
    const Opener* opener() const { return moves.empty() ? nullptr : moves.front().opener; }
    /// The move that was worth most, if any cleared rows.
    std::optional<std::size_t> bestMoment() const;
    /// What the habit cost in that move.
    float costOf(Habit habit, std::size_t move) const;
    float costOf(Habit habit) const;
    /// Nothing if none cost much.
    std::optional<Habit> costliestHabit() const;
};

/// What the player of a game could see and do, and what the game paid for.
struct Viewpoint {
    Aim aim = Aim::Attack;
    std::size_t previews = kMaxQueuePieces;
    HalfTurns halfTurns = HalfTurns::Forbidden;

    /// Half turns are left out for a player who never made one.
    static Viewpoint of(const Timeline& timeline, std::size_t previews);
    /// A piece must be in play.
    Position positionIn(const Game& game) const;
};

struct ReviewOptions {
    const OpenerBook* book = nullptr;
    std::size_t previews = kMaxQueuePieces; ///< How many next pieces the player could see.
    std::size_t effort = 1;                 ///< Multiplies the width of every search.
    // These are called from other threads. The first gets the moves before any is judged.
    std::function<void(const Review&)> onStart{};
    std::function<void(std::size_t, const Judgement&)> onJudged{};
    StopRequest shouldStop{};
};

/// Judges each move by the mode's aim, from what could be seen when it was made. It uses every core, and always gives
/// the same answer. Returns nothing if it was stopped.
std::optional<Review> reviewGame(const Timeline& timeline, const ReviewOptions& options = {});

} // namespace stackwell
