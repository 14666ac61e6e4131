#pragma once

#include "review.h"

#include <QJsonObject>

namespace stackwell {

/// Why the engine's move is better, as a sentence.
QString reasonText(const ReviewedMove& move);
/// What `stackwell-cli review` prints.
QJsonObject reviewJson(const Review& review, const Game& last);

} // namespace stackwell
