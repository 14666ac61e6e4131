#pragma once

#include "game.h"
#include "look.h"

#include <QImage>

namespace stackwell {

/// The well with its stack and piece, at a size that suits a chat or a forum.
QImage boardImage(const Game& game, const Look& look);

} // namespace stackwell
