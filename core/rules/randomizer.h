#pragma once

#include "random.h"
#include "shape.h"

#include <array>
#include <optional>
#include <variant>
#include <vector>

namespace stackwell {

enum class RandomizerKind : std::uint8_t { Bag, Uniform, History, Retro };

/// Deals every shape once, in shuffled order, before any comes again.
class BagRandomizer {
public:
    BagRandomizer(const ShapeSet& set, Seed seed);
    ShapeId deal();
    /// The next piece then comes from a full bag.
    void discardBag() { m_bag.clear(); }
    /// Returns the shapes left in the bag, which a player could know by counting. They are sorted, so as not to reveal
    /// their order. If the bag is empty, it returns the whole next bag.
    std::vector<ShapeId> shapesLeft() const;
    bool operator==(const BagRandomizer&) const = default;

private:
    Random m_random;
    std::vector<ShapeId> m_pool;
    std::vector<ShapeId> m_bag;
};

/// Every piece is an independent draw.
class UniformRandomizer {
public:
    UniformRandomizer(const ShapeSet& set, Seed seed);
    ShapeId deal();
    bool operator==(const UniformRandomizer&) const = default;

private:
    Random m_random;
    std::vector<ShapeId> m_pool;
};

/// Draws up to four times for a shape that is not among the last four.
class HistoryRandomizer {
public:
    HistoryRandomizer(const ShapeSet& set, Seed seed);
    ShapeId deal();
    bool operator==(const HistoryRandomizer&) const = default;

private:
    UniformRandomizer m_draws;
    std::array<std::optional<ShapeId>, 4> m_history;
    std::vector<ShapeId> m_unfitToStart; ///< Shapes that may not be dealt first. The first deal empties the list.
};

/// The console's shift register, with its slight bias. It steps once for each piece instead of once for each frame,
/// so that a seed fixes the sequence. Tetrominoes only.
class RetroRandomizer {
public:
    RetroRandomizer(const ShapeSet& set, Seed seed);
    ShapeId deal();
    std::uint16_t shiftRegister() const { return m_register; }
    bool operator==(const RetroRandomizer&) const = default;

private:
    void step();

    std::array<ShapeId, kTetrominoCount> m_shapes{};
    std::uint16_t m_register = 0x8988;
    std::uint8_t m_dealt = 0;
    unsigned m_lastCode = 0;
};

using Randomizer = std::variant<BagRandomizer, UniformRandomizer, HistoryRandomizer, RetroRandomizer>;

Randomizer makeRandomizer(RandomizerKind kind, const ShapeSet& set, Seed seed);
ShapeId deal(Randomizer& randomizer);

} // namespace stackwell
