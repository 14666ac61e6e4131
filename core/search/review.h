#pragma once

#include "bot.h"
#include "timeline.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace stackwell {

/// Why the engine's move is better, as nearly as one phrase can say.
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
    int number = 0; ///< Of the piece, from 1.
    TimelinePosition before;
    Piece played;
    Decision better;
    int betterRows = 0;
    float quality = 0; ///< Of the stack that the move left, from 0 to 1.
    float loss = 0;    ///< On a scale where a hole costs about four.
    Reason reason = Reason::FitsWorse;
};

struct Review {
    std::vector<ReviewedMove> moves;
    float accuracy = 1;                ///< From 0 to 1.
    std::vector<std::size_t> mistakes; ///< Into `moves`: the few that cost most, in the order of play.
};

struct ReviewOptions {
    std::size_t previews = kMaxQueuePieces; ///< How many the player had on show.
    /// Called from several threads with the share that is done. False gives the review up.
    std::function<bool(float)> progress{};
};

/// Judges each move by the mode's aim, from what could be seen when it was made. It uses every core, and always gives
/// the same answer. Nothing if it was given up.
std::optional<Review> reviewGame(const Timeline& timeline, const ReviewOptions& options = {});

} // namespace stackwell
