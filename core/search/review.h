#pragma once

#include "bot.h"
#include "timeline.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace stackwell {

/// The main reason why the engine's move is better than the one played.
enum class Reason : std::uint8_t {
    TopsOut,
    MissedPerfectClear,
    MissedSpin,
    MissedQuad,
    MakesHole,
    CoversHole,
    BlocksWell,
    MissedClear,
    StacksHigh,
    Uneven,
    FitsWorse
};

struct ReviewedMove {
    int number = 0; ///< The piece's number in the game, counted from 1.
    TimelinePosition before;
    Piece played;
    Decision better;
    int betterRows = 0;
    float quality = 0; ///< How good the stack was after the move, from 0 to 1.
    float loss = 0;    ///< How much worse the move was than the engine's. A hole costs about four.
    Reason reason = Reason::FitsWorse;
};

struct Review {
    std::vector<ReviewedMove> moves;
    float accuracy = 1;                ///< From 0 to 1.
    std::vector<std::size_t> mistakes; ///< Indices into `moves` of the few worst moves, in the order of play.
};

struct ReviewOptions {
    std::size_t previews = kMaxQueuePieces; ///< How many next pieces the player could see.
    /// Called from several threads with the share that is done. Returning false cancels the review.
    std::function<bool(float)> progress{};
};

/// Judges each move by the mode's aim, from what could be seen when it was made. It uses every core, and always gives
/// the same answer. Returns nothing if it was cancelled.
std::optional<Review> reviewGame(const Timeline& timeline, const ReviewOptions& options = {});

} // namespace stackwell
