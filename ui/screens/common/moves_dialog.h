#pragma once

#include "range.h"

#include <QWidget>

#include <optional>

namespace stackwell {

/// Which of that many pieces to copy, counted from 1. Nothing if the player cancels.
std::optional<Range> askWhichMoves(QWidget* parent, int pieceCount, Range suggested);

} // namespace stackwell
