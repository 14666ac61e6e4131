#pragma once

#include "beam_search.h"
#include "kernels.h"
#include "placements.h"
#include "rulebook.h"

#include <array>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace stackwell {

constexpr int kMostPerfectClearRows = 6;

struct ClearStep {
    Tetromino type;
    Spot spot; ///< The position on the board as it is after the earlier steps and their clears.
};

using PerfectClear = std::vector<ClearStep>;

/// Finds ways to empty a stack without placing any piece above a given number of rows. It caches the stacks that it
/// explores, so later queues are solved faster.
class PerfectClearSolver {
public:
    /// It looks for clears of `rows` rows, and only with queues that have enough pieces for that.
    /// With `halfTurnRules`, pieces may also make half turns, by those rules' kicks. That search is far slower.
    PerfectClearSolver(const Stack& stack, int rows, std::optional<Rulebook> halfTurnRules = std::nullopt);

    struct Pieces {
        std::span<const Tetromino> queue;
        bool mayHold = true;
        std::optional<Tetromino> hold{};
        bool isHoldSpent = false; ///< Whether hold is unavailable for the first piece.
    };

    /// Returns the steps of a perfect clear, or nothing if there is none or the search was stopped. The held piece may
    /// still be played after the queue has run out.
    std::optional<PerfectClear> solve(const Pieces& pieces, const StopRequest& shouldStop = {});

    /// Whether the last search was stopped, or reached its memory limit.
    bool hasGivenUp() const { return m_isStopped; }

private:
    using NodeId = std::uint32_t;

    struct Edge {
        NodeId to;
        Spot spot;
    };

    struct Node {
        Stack stack;
        int rows;
        /// For each tetromino, the range of m_edges that holds its moves from here, once they have been generated.
        std::array<std::optional<std::pair<std::uint32_t, std::uint32_t>>, kTetrominoCount> edges{};
        /// For each held piece, the number of the last search that found no solution from here.
        std::array<std::uint32_t, kTetrominoCount + 1> failedIn{};
    };

    NodeId nodeOf(const Stack& stack, int rows);
    std::pair<std::uint32_t, std::uint32_t> edgesOf(NodeId id, Tetromino type);
    bool searchFrom(NodeId id, std::size_t drawn, std::optional<Tetromino> hold);
    bool searchPlacing(NodeId id, Tetromino type, std::size_t drawn, std::optional<Tetromino> hold);

    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
    std::unordered_map<std::uint64_t, NodeId> m_ids;
    std::optional<Rulebook> m_halfTurnRules;
    int m_freeCells;
    bool m_isPossible;

    // The state of the current search.
    Pieces m_pieces;
    StopRequest m_shouldStop;
    bool m_isStopped = false;
    std::uint32_t m_searchNumber = 0;
    PerfectClear m_steps;
};

/// Returns the sequence of decisions that empties the board in the fewest rows. The position must be a standard one.
/// Half turns are tried only if there is no way without them.
std::optional<std::vector<Decision>> findPerfectClear(const Position& position, HalfTurns halfTurns,
                                                      const StopRequest& shouldStop = {});

} // namespace stackwell
