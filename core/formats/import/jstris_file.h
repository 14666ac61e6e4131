#pragma once

#include "imported_game.h"

#include <QJsonObject>

namespace stackwell {

/// Reads a replay of Jstris. It has no totals and no names, and is scored by Stackwell's rules.
Result<RecordedRounds> importJstris(const QJsonObject& json);

} // namespace stackwell
