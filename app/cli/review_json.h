#pragma once

#include "game.h"
#include "review.h"

#include <QJsonObject>

namespace stackwell {

/// What `stackwell-cli review` prints. `last` is the game at its end.
QJsonObject reviewJson(const Review& review, const Game& last);

} // namespace stackwell
