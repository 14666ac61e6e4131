#pragma once

#include "kernels.h"
#include "position.h"

namespace stackwell {

constexpr std::uint8_t kFarFromGoal = 255;

/// A position within the fast search.
struct SearchNode {
    Stack stack;
    float earned = 0; ///< The rewards of the moves that led here.
    float value = 0;  ///< `earned`, plus what the position is worth.
    std::uint32_t parent = 0;
    std::uint16_t root = 0; ///< The index of the first move.
    Tetromino type{};       ///< Of the last move.
    Spot spot{};
    std::uint8_t drawn = 0; ///< How much of the queue is used up.
    std::optional<Tetromino> hold{};
    std::int8_t combo = kNoCombo;
    std::uint8_t chain = 0;
    std::uint8_t incoming = 0;
    std::uint8_t risen = 0; ///< Garbage that has come in. Its gaps are unknown, so it only adds height.
    std::uint8_t garbageRows = 0;
    std::uint8_t rowsToGoal = kFarFromGoal;
};

/// The game's rules and the weights, as they apply to the nodes of one search.
class NodeRules {
public:
    NodeRules(const Position& position, const Weights& weights);

    /// The piece in play, and all that are known to follow.
    const std::vector<Tetromino>& queue() const { return m_queue; }
    /// The shapes that may come after those.
    const std::vector<Tetromino>& unseen() const { return m_unseen; }
    Tetromino typeOf(ShapeId shape) const;
    SearchNode start() const;

    /// The node once that shape has been taken from the queue or the hold, if it can be.
    std::optional<SearchNode> taking(SearchNode node, Tetromino type) const;
    /// Lists nothing if the piece cannot appear.
    void listSpots(const SearchNode& node, Tetromino type, SpotList& spots) const;
    /// Makes the move, and returns its reward.
    float play(SearchNode& node, Tetromino type, Spot spot) const;
    float worthOf(const SearchNode& node) const;
    static bool hasWon(const SearchNode& node) { return node.rowsToGoal == 0; }

private:
    bool isWithinReach(const Stack& stack, Tetromino type, Spot spot) const;
    float rewardFor(SearchNode& node, Tetromino type, const Clear& clear) const;
    int spinsToCome(const SearchNode& node) const;

    const Position& m_position;
    const Weights& m_weights;
    const AttackRules& m_attack;
    const Kernels& m_kernels = kernels();
    std::vector<Tetromino> m_queue;
    std::vector<Tetromino> m_unseen;
    std::size_t m_queueUpToLastT = 0;
    bool m_isTDue = false;
    bool m_mayHold;
    bool m_hasModernMoves;
    KickSet m_kicks;
    int m_rowsLostToSpeed;
};

} // namespace stackwell
