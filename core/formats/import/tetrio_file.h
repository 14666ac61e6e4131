#pragma once

#include "imported_game.h"

#include <QJsonObject>

namespace stackwell {

/// Reads a .ttr or .ttrm file, of the old layout or the current one.
Result<RecordedRounds> importTetrio(const QJsonObject& json, const ShareWatcher& goesOn);

} // namespace stackwell
