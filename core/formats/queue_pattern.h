#pragma once

#include "random.h"
#include "result.h"
#include "shape.h"

#include <QString>

#include <bitset>
#include <cstdint>
#include <functional>
#include <vector>

namespace stackwell {

using TetrominoQueue = std::vector<Tetromino>;

constexpr std::uint64_t kMaxPatternQueues = 30'000'000;

/// Parses plain piece letters, such as "TIO", with no pattern syntax.
Result<TetrominoQueue> parseTetrominoes(const QString& text);

/// A set of queues in solution-finder's notation, such as "I,*p4" or "[^T]!;T[IJL]p2".
class QueuePattern {
public:
    static Result<QueuePattern> parse(const QString& text);

    /// Visits each different queue once, until `visit` returns false.
    void forEachQueue(const std::function<bool(const TetrominoQueue&)>& visit) const;
    TetrominoQueue randomQueue(Random& random) const;

    /// That many different pieces out of a set, in any order.
    struct Term {
        std::bitset<kTetrominoCount> pieces;
        std::size_t count = 1;
    };
    /// The terms between two semicolons.
    using Sequence = std::vector<Term>;

private:
    std::vector<Sequence> m_sequences;
};

} // namespace stackwell
