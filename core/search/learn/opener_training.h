#pragma once

#include "opener_book.h"
#include "solution.h"

namespace stackwell {

/// Says with which orders of a bag an opener can be begun, with hold and in mirror image too.
class OpenerFit {
public:
    explicit OpenerFit(const Opener& opener);

    /// Whether those pieces are enough for one of its first diagrams. A held piece may be placed after the last.
    bool fits(std::span<const Tetromino> queue) const;
    /// The first diagrams that they are enough for.
    std::vector<Diagram> waysFor(std::span<const Tetromino> queue) const;
    /// The share of all orders of the first bag that fit.
    double buildRate() const;

private:
    struct Table {
        Diagram diagram;

        /// For each set of placed parts, those that can come next.
        std::vector<Diagram::Placed> placeable;
    };

    static bool builds(const Table& table, Diagram::Placed placed, std::span<const Tetromino> queue,
                       std::optional<Tetromino> hold);

    std::vector<Table> m_tables;
};

/// The goal is to fill a first diagram of any of the openers, which must all begin on the same board.
Exercise firstBagExercise(std::span<const Opener> openers, const ShapeSet& tetrominoes);
/// The same for one opener, and then its payoff.
Exercise openerExercise(const Opener& opener, const ShapeSet& tetrominoes);

/// A way to build one of its first diagrams from those pieces and no others.
std::optional<Solution> firstBagWith(const Opener& opener, const std::vector<ShapeId>& queue,
                                     const ShapeSet& tetrominoes);

/// Deals bags at random until they let the guides be followed to the goal, and gives the exercise their seed. Nothing
/// if hardly any do.
std::optional<Exercise> withWorkableBags(Exercise exercise, Seed seed);

/// Ways to split the cells into pieces that can be built on an empty board, with no shape more often than bags allow.
std::vector<Diagram> buildableTilings(const Squares& cells);

} // namespace stackwell
