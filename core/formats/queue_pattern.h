#pragma once

#include "result.h"
#include "shape.h"

#include <vector>

namespace stackwell {

using TetrominoQueue = std::vector<Tetromino>;

constexpr std::size_t kMaxPatternQueues = 1'000'000;

/// Parses plain piece letters, such as "TIO", with no pattern syntax.
Result<TetrominoQueue> parseTetrominoes(const QString& text);
/// All the queues that a pattern such as "I,*p4" stands for: `*pN` is every ordered choice of N different pieces.
Result<std::vector<TetrominoQueue>> expandPattern(const QString& pattern);

} // namespace stackwell
