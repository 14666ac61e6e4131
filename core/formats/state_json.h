#pragma once

#include "game.h"

#include <QJsonObject>

namespace stackwell {

/// What stackwell-cli prints. Programs rely on it, so fields are only ever added.
QJsonObject stateJson(const Game& game);

/// Each gives `{shape, cells}`.
QJsonObject shapeJson(const Shape& shape, Squares cells);
QJsonObject pieceJson(const Rulebook& rulebook, const Piece& piece);

/// "9" to "1", "S1" to "S9", "GM".
QString gradeName(Grade grade);

} // namespace stackwell
