#pragma once

#include "game.h"

#include <QJsonObject>

namespace stackwell {

/// Returns the game state that stackwell-cli prints. Other programs rely on it, so fields may be added but never
/// changed or removed.
QJsonObject stateJson(const Game& game);

/// shapeJson() and pieceJson() both return an object `{shape, cells}`.
QJsonObject shapeJson(const Shape& shape, Squares cells);
QJsonObject pieceJson(const Rulebook& rulebook, const Piece& piece);

/// Returns the grade as Arcade shows it: "9" to "1", "S1" to "S9", or "GM".
QString gradeName(Grade grade);

} // namespace stackwell
