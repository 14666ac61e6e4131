#pragma once

#include "beam_search.h"
#include "kernels.h"

#include <array>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace stackwell {

constexpr int kMostPerfectClearRows = 6;

struct ClearStep {
    Tetromino type;
    Spot spot; ///< On the board as it is by then.
};

using PerfectClear = std::vector<ClearStep>;

/// Finds ways to empty a stack with no piece above its lowest rows. What it learns of one queue serves the next.
class PerfectClearSolver {
public:
    /// Rows that are cleared count toward `rows`.
    PerfectClearSolver(const Stack& stack, int rows);

    struct Pieces {
        std::span<const Tetromino> queue;
        bool mayHold = true;
        std::optional<Tetromino> hold{};
        bool isHoldSpent = false; ///< For the first piece.
    };

    /// The held piece may still be played after the queue has run out. Nothing if there is no way, or if it was
    /// stopped.
    std::optional<PerfectClear> solve(const Pieces& pieces, const StopRequest& shouldStop = {});

    /// Whether the last search was stopped, or ran out of room.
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
        /// Into m_edges, for each type, once they have been worked out.
        std::array<std::optional<std::pair<std::uint32_t, std::uint32_t>>, kTetrominoCount> edges{};
        /// The search that found no way from here, for each held piece.
        std::array<std::uint32_t, kTetrominoCount + 1> failedIn{};
    };

    NodeId nodeOf(const Stack& stack, int rows);
    std::pair<std::uint32_t, std::uint32_t> edgesOf(NodeId id, Tetromino type);
    bool searchFrom(NodeId id, std::size_t drawn, std::optional<Tetromino> hold);
    bool searchPlacing(NodeId id, Tetromino type, std::size_t drawn, std::optional<Tetromino> hold);

    std::vector<Node> m_nodes;
    std::vector<Edge> m_edges;
    std::unordered_map<std::uint64_t, NodeId> m_ids;
    bool m_isPossible;

    // Of the search in hand.
    Pieces m_pieces;
    StopRequest m_shouldStop;
    bool m_isStopped = false;
    std::uint32_t m_searchNumber = 0;
    PerfectClear m_steps;
};

/// For a standard position: the decisions, one after another, that empty its board in the fewest rows.
std::optional<std::vector<Decision>> findPerfectClear(const Position& position, const StopRequest& shouldStop = {});

} // namespace stackwell
